#include "render/png/row_packer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "draw/marks.h"

namespace gridpress::render {
namespace {

struct PageColors {
  std::vector<draw::Color> flat{draw::kWhite};  ///< All of them, or else more than a palette takes.
  bool has_color = false;
  bool has_images = false;
  bool has_photos = false;

  void add(draw::Color color) {
    has_color |= !color.is_grey();
    if (flat.size() <= Palette::kMostFlatColors && std::ranges::count(flat, color) == 0)
      flat.push_back(color);
  }
};

PageColors colors_of(const draw::Page& page) {
  PageColors colors;
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    if (mark.text != nullptr) colors.add(mark.text->color);
    if (mark.shape != nullptr && mark.shape->fill) colors.add(*mark.shape->fill);
    if (mark.shape != nullptr && mark.shape->stroke) colors.add(mark.shape->stroke->color);
    if (mark.picture == nullptr) return;
    colors.has_images = true;
    colors.has_color |= mark.picture->image->channels > 1;
    colors.has_photos |= mark.picture->image->is_photo;
  });
  return colors;
}

std::uint8_t alpha_of(std::uint32_t pixel) { return pixel >> 24; }

/// A PNG's colours are not multiplied by alpha. `shift` is 16 for red, 8 for green and 0 for blue.
std::uint8_t pure_part(std::uint32_t pixel, int shift) {
  const std::uint32_t part = pixel >> shift & 0xff;
  const std::uint32_t alpha = alpha_of(pixel);
  return alpha == 0 || alpha == 0xff ? part : (part * 0xff + alpha / 2) / alpha;
}

/// `out` holds the bytes of the row above. Most of a drawing's row is the same as that, and is passed over.
void convert_changes(std::span<const std::uint32_t> row, std::span<const std::uint32_t> above,
                     std::uint8_t* out, auto convert) {
  constexpr std::size_t kStretch = 64;
  for (std::size_t start = 0; start < row.size(); start += kStretch) {
    const std::span<const std::uint32_t> stretch = row.subspan(start, std::min(kStretch, row.size() - start));
    if (!above.empty() && std::memcmp(stretch.data(), &above[start], stretch.size_bytes()) == 0) continue;
    for (std::size_t i = 0; i < stretch.size(); ++i) {
      const auto bytes = convert(stretch[i]);
      std::memcpy(out + (start + i) * bytes.size(), bytes.data(), bytes.size());
    }
  }
}

}  // namespace

RowPacker::RowPacker(const draw::Page& page, const PictureLook& look) {
  const auto pixels = [&](double length) {
    return std::max(1, static_cast<int>(std::lround(length * look.dpi / draw::kInch)));
  };
  const PageColors colors = colors_of(page);
  header_ = {.width = pixels(page.width),
             .height = pixels(page.height),
             .has_color = colors.has_color && look.inks != draw::Inks::Grey,
             .has_alpha = look.transparent,
             .dpi = look.dpi,
             .has_photos = colors.has_photos};
  if (header_.has_color && !look.transparent && !colors.has_images &&
      colors.flat.size() <= Palette::kMostFlatColors)
    header_.palette = palette_.emplace(colors.flat).colors();
  bytes_.resize(static_cast<std::size_t>(header_.width) * header_.pixel_bytes());
}

std::span<const std::uint8_t> RowPacker::pack(std::span<const std::uint32_t> row,
                                              std::span<const std::uint32_t> above) {
  const auto with = [&](auto convert) { convert_changes(row, above, bytes_.data(), convert); };
  if (palette_) {
    with([&palette = *palette_](std::uint32_t p) { return std::array{palette.nearest(p)}; });
  } else if (header_.has_color && header_.has_alpha) {
    with([](std::uint32_t p) {
      return std::array{pure_part(p, 16), pure_part(p, 8), pure_part(p, 0), alpha_of(p)};
    });
  } else if (header_.has_color) {
    with([](std::uint32_t p) { return std::array{pure_part(p, 16), pure_part(p, 8), pure_part(p, 0)}; });
  } else if (header_.has_alpha) {
    with([](std::uint32_t p) { return std::array{pure_part(p, 0), alpha_of(p)}; });
  } else {
    with([](std::uint32_t p) { return std::array{static_cast<std::uint8_t>(p)}; });
  }
  return bytes_;
}

}  // namespace gridpress::render
