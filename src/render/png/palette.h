#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "draw/color.h"

namespace gridpress::render {

/// A drawing's few flat colours, exactly, and the blends between any two at their edges. With it a pixel
/// takes one byte in place of three, and so a third of the time to pack.
class Palette {
 public:
  /// With more, there would be too few blends for smooth edges.
  static constexpr std::size_t kMostFlatColors = 5;

  explicit Palette(std::span<const draw::Color> flat);

  const std::vector<draw::Color>& colors() const { return colors_; }
  /// The index of the colour that is nearest to 0x..RRGGBB.
  std::uint8_t nearest(std::uint32_t pixel) { return pixel == last_pixel_ ? last_index_ : look_up(pixel); }

 private:
  std::uint8_t look_up(std::uint32_t pixel);

  std::vector<draw::Color> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
  std::uint32_t last_pixel_ = 0;
  std::uint8_t last_index_ = 0;
};

}  // namespace gridpress::render
