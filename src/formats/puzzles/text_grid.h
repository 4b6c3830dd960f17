#pragma once

#include <span>
#include <string>

#include "grid/geometry.h"

namespace gridpress::formats {

struct TextGridStyle {
  bool ascii = false;     ///< Rules of + - | instead of box-drawing characters.
  bool numbered = false;  ///< With the numbers of rows and columns.
  int cell_width = 1;     ///< The columns that each cell's text takes on a terminal.
  int gap = 1;            ///< The spaces on either side of a cell.
};

/// The board in lines of text, its boxes or regions outlined. `cells` has a text for each cell.
std::string text_grid(const Geometry& geometry, std::span<const std::string> cells, TextGridStyle style = {});

std::string text_grid(const Geometry& geometry, const Digits& digits, TextGridStyle style = {});

}  // namespace gridpress::formats
