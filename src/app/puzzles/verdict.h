#pragma once

#include <optional>
#include <vector>

#include <utility>
#include "formats/puzzles/reader.h"

namespace gridpress::app {

/// What a puzzle from a file proves to be. Of all that the file claimed, `record` keeps only the listing.
struct Verdict {
  Place place;
  formats::Record record;
  std::vector<Digits> rivals;  ///< Two of the solutions, if there are several.
  /// An error that says why there is not exactly one solution, or a warning that the file gives another.
  std::optional<Diagnostic> remark;

  bool is_sound() const { return record.status == solve::Status::Unique; }
};

/// Each pair of givens that are alike but may not be.
std::vector<std::pair<Cell, Cell>> clashes_in(const Puzzle& puzzle);

/// Whether the digits that stand in its cells are plainly against it. A blank may be any of `all`.
bool is_broken(const Constraint& constraint, const Digits& digits, DigitSet all);

/// The givens of a puzzle without a solution that may be mistyped: without any one of them it has some.
struct Suspects {
  struct Given {
    Cell cell;
    Digit instead;  ///< What the cell then holds; blank if there are then several solutions.
  };
  std::vector<Given> givens;
  bool is_complete = true;  ///< False if the budget ran out.
};

/// Tries the puzzle without each of its givens in turn. The trials share the budget.
Suspects suspects_in(const Puzzle& puzzle, solve::Nodes budget);

std::vector<Cell> differing_cells(const Digits& first, const Digits& second);

/// How near a puzzle comes to being sound.
int soundness(solve::Status status);

Puzzle with_boxes(const Puzzle& puzzle, Boxes boxes);

Verdict solved(formats::Found found);

/// Solved and, if it is sound, graded.
Verdict graded(formats::Found found);

}  // namespace gridpress::app
