#include "draw/png.h"

#include <png.h>

#include <algorithm>
#include <memory>

#include "base/diagnostic.h"

namespace gridpress::draw {

Image decode_png(std::string_view bytes, const std::string& name) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    refuse_damaged(name, png.message);

  const bool has_color = (png.format & PNG_FORMAT_FLAG_COLOR) != 0;
  Image image = sized_image(name, png.width, png.height, has_color ? 3 : 1);
  png.format = has_color ? PNG_FORMAT_RGB : PNG_FORMAT_GRAY;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  image.pixels.resize(PNG_IMAGE_SIZE(png));
  const png_color white{255, 255, 255};
  if (png_image_finish_read(&png, &white, image.pixels.data(), 0, nullptr) == 0)
    refuse_damaged(name, png.message);
  return image;
}

std::string encode_png(const Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = image.channels == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
    throw Error(Failure::Unmet, {image.name}, std::string("the image could not be stored: ") + png.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace gridpress::draw
