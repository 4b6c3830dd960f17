#pragma once

#include <span>
#include <vector>

#include "draw/plane.h"
#include "grid/geometry.h"

namespace gridpress::layout {

/// Where the lines of a board cross on the page.
struct CellGrid {
  draw::Point origin;
  double cell = 1;

  /// The top left corner of the cell at `position`.
  draw::Point at(Position position) const {
    return {origin.x + position.column * cell, origin.y + position.row * cell};
  }
};

/// The corners of a closed line, in order.
using Loop = std::vector<draw::Point>;

/// The outline of a set of cells, drawn `inset` inside their edges. The first loop starts at the top left
/// corner of the first cell and runs clockwise; any others go round holes or separate pieces.
std::vector<Loop> trace_outline(const Geometry& geometry, std::span<const Cell> cells,
                                const CellGrid& cell_grid, double inset = 0);

}  // namespace gridpress::layout
