#include "render/png/png.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <vector>

#include "base/diagnostic.h"
#include "draw/png_writer.h"
#include "render/png/band.h"
#include "render/png/row_packer.h"

namespace gridpress::render {
namespace {

constexpr double kMostPixels = 150e6;
constexpr double kLongestSide = 30'000;
/// A picture is painted in bands of about this many, so that its size does not decide the memory.
constexpr int kBandPixels = 1 << 19;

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

}  // namespace

std::string PngPrinter::print(const draw::Page& page) const {
  require_sane_size(page, look_.dpi);
  RowPacker packer(page, look_);
  const draw::PngHeader& header = packer.header();
  const std::size_t width = header.width;
  const int band_rows = std::min(header.height, kBandPixels / header.width);

  draw::PngWriter writer(header);
  std::vector<std::uint32_t> pixels;
  for (int top = 0; top < header.height; top += band_rows) {
    pixels.resize(width * std::min(band_rows, header.height - top));
    std::memset(pixels.data(), look_.transparent ? 0 : 0xff, std::span(pixels).size_bytes());
    // The page is stretched by up to half a pixel, so that its last row and column are whole.
    const draw::Transform to_band{
        .a = header.width / page.width, .d = header.height / page.height, .f = -1.0 * top};
    paint_band({pixels, header.width}, page.canvas, to_band, look_.inks, bitmaps_);
    std::span<const std::uint32_t> above;
    for (std::size_t start = 0; start < pixels.size(); start += width) {
      const std::span<const std::uint32_t> row(&pixels[start], width);
      writer.add_row(packer.pack(row, above));
      above = row;
    }
  }
  return writer.finish();
}

}  // namespace gridpress::render
