#include "render/png/palette.h"

#include <algorithm>

namespace gridpress::render {

Palette::Palette(std::span<const draw::Color> flat) : colors_(flat.begin(), flat.end()) {
  constexpr std::size_t kPlaces = 256;
  const std::size_t pairs = flat.size() * (flat.size() - 1) / 2;
  for (std::size_t one = 0; one < flat.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const int blends = static_cast<int>((kPlaces - flat.size()) / pairs);
      for (int step = 1; step <= blends; ++step)
        colors_.push_back(flat[one].mixed(flat[other], step / (blends + 1.0)));
    }
  }
  look_up(0);
}

std::uint8_t Palette::look_up(std::uint32_t pixel) {
  const auto [known, is_new] = known_.try_emplace(pixel);
  if (is_new) {
    const auto distance = [&](draw::Color color) {
      const auto squared = [&](int part, int shift) {
        const int gap = part - static_cast<int>(pixel >> shift & 0xff);
        return gap * gap;
      };
      return squared(color.red, 16) + squared(color.green, 8) + squared(color.blue, 0);
    };
    known->second = std::ranges::min_element(colors_, {}, distance) - colors_.begin();
  }
  last_pixel_ = pixel;
  return last_index_ = known->second;
}

}  // namespace gridpress::render
