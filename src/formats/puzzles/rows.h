#pragma once

#include <string>
#include <variant>
#include <vector>

#include "formats/puzzles/line_shape.h"
#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {

/// A row, a rule or an empty line.
struct GridLine {
  Place place;
  LineShape shape;
};

struct Row {
  const GridLine* line = nullptr;
  std::string cells;
  bool after_gap = false;  ///< An empty line or a rule stands above it.
};

using Assembled = std::variant<RawPuzzle, Diagnostic>;

/// Makes grids of the lines between two titles, and removes those that it has used. Unless
/// `is_complete`, it leaves the last ones for when the lines after them are known.
std::vector<Assembled> assemble_grids(std::vector<GridLine>& lines, bool is_complete,
                                      const ReadOptions& options);

}  // namespace gridpress::formats
