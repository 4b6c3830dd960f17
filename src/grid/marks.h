#pragma once

#include <variant>
#include <vector>

#include "grid/cells.h"

// What a rule draws on a grid. The PDF and the browser paint the same marks, and know nothing of rules.
namespace gridpress::mark {

/// Lengths are in cells. This one counts from the top left corner of the board.
struct Spot {
  double x = 0;
  double y = 0;
};

constexpr Spot centre_of(Position position) { return {position.column + 0.5, position.row + 0.5}; }

struct Dot {
  Spot centre;
  double radius = 0;
  bool is_filled = false;  ///< Or else white, with a rim.
};

/// With round ends and corners.
struct Line {
  std::vector<Spot> points;
  double width = 0;
  bool is_grey = false;  ///< Pale enough to write digits on.
};

/// Dashes just inside the border of some cells, in rising order. They leave a gap for a label in the first.
struct Outline {
  std::vector<Cell> cells;
};

/// A small number in the top left corner of a cell. The rule's traits must say that it has labels.
struct Label {
  Cell cell = 0;
  int number = 0;
};

using Mark = std::variant<Dot, Line, Outline, Label>;

}  // namespace gridpress::mark
