#pragma once

#include <string_view>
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
  bool is_heavy = false;  ///< Then it is a solid line on the border itself, as heavy as those of boxes.
};

/// A small number in the top left corner of a cell. The rule's traits must say that it has labels.
struct Label {
  Cell cell = 0;
  int number = 0;
  std::string_view sign{};  ///< Follows the number: "×".
};

/// A pale square or disc that nearly fills a cell, under its digit.
struct Patch {
  Cell cell = 0;
  bool is_round = false;
};

/// White with a rim, along the border between two cells.
struct Bar {
  Cell one = 0;
  Cell other = 0;
};

/// A "<" between two cells side by side, with its point towards the smaller.
struct Chevron {
  Cell smaller = 0;
  Cell larger = 0;
};

using Mark = std::variant<Dot, Line, Outline, Label, Patch, Bar, Chevron>;

}  // namespace gridpress::mark
