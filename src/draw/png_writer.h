#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/color.h"

namespace gridpress::draw {

struct PngHeader {
  int width = 0;
  int height = 0;
  bool has_color = false;
  bool has_alpha = false;
  double dpi = 0;
  bool has_photos = false;     ///< They pack better by another filter than drawings do.
  std::vector<Color> palette;  ///< If there is one, each pixel is an index into it.

  int pixel_bytes() const { return palette.empty() ? (has_color ? 3 : 1) + (has_alpha ? 1 : 0) : 1; }
};

/// Packs a PNG row by row, so that its pixels need never be in memory all at once.
class PngWriter {
 public:
  explicit PngWriter(const PngHeader& header);
  ~PngWriter();

  /// A byte for each channel of each pixel, alpha last.
  void add_row(std::span<const std::uint8_t> row);
  /// The file, once it has all its rows.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Whether a PngWriter wrote this file, and no other program has saved it since.
bool is_own_png(std::string_view bytes);

}  // namespace gridpress::draw
