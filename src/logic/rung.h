#pragma once

#include "base/range.h"
#include "logic/board/board.h"
#include "logic/step.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// A technique is a pure function: every step of its kind that the position offers, each with its
/// rating and at least one effect. Where ratings differ, all but the lowest may be left out. Related
/// techniques share one function, and tell their steps apart by `Step::technique`. Each assumes that the
/// rows before its own have found nothing, and may pass over a pattern that they would have covered.
using Finder = Steps (*)(const Board& board);

/// One row of the ladder.
struct Rung {
  Technique technique = kTrial;
  Range<Rating> ratings;
  Tier tier{};
  Finder find = nullptr;  ///< Null for a trial, which needs the solution.
  int least_size = 5;     ///< On smaller grids with only houses, something easier always serves.
};

}  // namespace gridpress::logic
