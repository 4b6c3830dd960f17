#include "render/pdf/image.h"

#include <fmt/format.h>

#include <cmath>
#include <string>

#include "draw/jpeg.h"

namespace gridpress::render {
namespace {

std::string cmyk_samples(const draw::Image& image) {
  const std::size_t count = image.pixels.size() / image.channels;
  std::string samples;
  samples.reserve(4 * count);
  for (std::size_t i = 0; i < count; ++i) {
    for (const double ink : image.pixel(i).cmyk()) samples += static_cast<char>(std::lround(255 * ink));
  }
  return samples;
}

}  // namespace

ObjectId embed_image(PdfFile& file, const draw::Image& image, draw::Inks inks) {
  const bool is_grey = image.channels == 1;
  if (!is_grey && inks == draw::Inks::Grey) return embed_image(file, draw::in_grey(image), inks);

  const std::string entries =
      fmt::format("/Type/XObject/Subtype/Image/Width {}/Height {}/BitsPerComponent 8/ColorSpace/Device",
                  image.width, image.height);
  if (!is_grey && inks == draw::Inks::Cmyk) return file.add_stream(cmyk_samples(image), entries + "CMYK");
  const std::string space = is_grey ? "Gray" : "RGB";
  if (image.is_photo) return file.add_stream(draw::encode_jpeg(image), entries + space + "/Filter/DCTDecode");
  return file.add_stream({reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()},
                         entries + space);
}

}  // namespace gridpress::render
