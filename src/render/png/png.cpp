#include "render/png/png.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "base/diagnostic.h"
#include "draw/marks.h"
#include "draw/png_writer.h"
#include "render/png/band.h"

namespace gridpress::render {
namespace {

constexpr double kMostPixels = 150e6;
constexpr double kLongestSide = 30'000;
/// A picture is painted in bands of about this many, so that its size does not decide the memory.
constexpr int kBandPixels = 1 << 20;

void require_sane_size(const draw::Page& page, double dpi) {
  const double most_dpi = draw::kInch * std::min(std::sqrt(kMostPixels / (page.width * page.height)),
                                                 kLongestSide / std::max(page.width, page.height));
  if (dpi <= most_dpi) return;
  throw Error(
      Failure::BadInput, {},
      fmt::format("at {:g} dpi a picture would have {:.0f} × {:.0f} pixels, too many for most programs", dpi,
                  page.width * dpi / draw::kInch, page.height * dpi / draw::kInch),
      fmt::format("ask for {:g} dpi or less, or for SVG", std::floor(most_dpi)));
}

draw::PngHeader header_for(const draw::Page& page, const PictureLook& look) {
  const auto pixels = [&](double length) {
    return std::max(1, static_cast<int>(std::lround(length * look.dpi / draw::kInch)));
  };
  draw::PngHeader header{pixels(page.width), pixels(page.height), false, look.transparent, look.dpi};
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    const auto note = [&](draw::Color color) { header.has_color |= !color.is_grey(); };
    if (mark.text != nullptr) note(mark.text->color);
    if (mark.shape != nullptr && mark.shape->fill) note(*mark.shape->fill);
    if (mark.shape != nullptr && mark.shape->stroke) note(mark.shape->stroke->color);
    if (mark.picture == nullptr) return;
    header.has_color |= mark.picture->image->channels > 1;
    header.has_photos |= mark.picture->image->is_photo;
  });
  header.has_color &= look.inks != draw::Inks::Grey;
  return header;
}

/// From a band's pixels to a PNG's, whose colours are not multiplied by alpha.
template <bool kHasColor, bool kHasAlpha>
void pack_row(std::span<const std::uint32_t> pixels, std::uint8_t* out) {
  for (const std::uint32_t pixel : pixels) {
    const std::uint32_t alpha = pixel >> 24;
    const auto put = [&](int shift) {
      const std::uint32_t part = pixel >> shift & 0xff;
      *out++ = kHasAlpha && part != 0 && alpha != 0xff ? (part * 0xff + alpha / 2) / alpha : part;
    };
    if constexpr (kHasColor) {
      put(16);
      put(8);
    }
    put(0);
    if constexpr (kHasAlpha) *out++ = alpha;
  }
}

auto row_packer(const draw::PngHeader& header) {
  if (header.has_color) return header.has_alpha ? pack_row<true, true> : pack_row<true, false>;
  return header.has_alpha ? pack_row<false, true> : pack_row<false, false>;
}

}  // namespace

std::string PngPrinter::print(const draw::Page& page) const {
  require_sane_size(page, look_.dpi);
  const draw::PngHeader header = header_for(page, look_);
  const std::size_t width = header.width;
  const int band_rows = std::min(header.height, kBandPixels / header.width);
  const auto pack = row_packer(header);

  draw::PngWriter writer(header);
  std::vector<std::uint32_t> pixels;
  std::vector<std::uint8_t> row(width * header.channels());
  for (int top = 0; top < header.height; top += band_rows) {
    pixels.assign(width * std::min(band_rows, header.height - top), look_.transparent ? 0 : 0xffffffff);
    // The page is stretched by up to half a pixel, so that its last row and column are whole.
    const draw::Transform to_band{
        .a = header.width / page.width, .d = header.height / page.height, .f = -1.0 * top};
    paint_band({pixels, header.width}, page.canvas, to_band, look_.inks, bitmaps_);
    for (std::size_t start = 0; start < pixels.size(); start += width) {
      pack(std::span(pixels).subspan(start, width), row.data());
      writer.add_row(row);
    }
  }
  return writer.finish();
}

}  // namespace gridpress::render
