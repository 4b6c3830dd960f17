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

Verdict solved(formats::Found found);

/// Solved and, if it is sound, graded.
Verdict graded(formats::Found found);

}  // namespace gridpress::app
