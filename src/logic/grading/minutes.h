#pragma once

#include <span>

#include "logic/grading/sweep.h"
#include "logic/step.h"

namespace gridpress::logic {

/// How a solve goes for someone who fills every single in sight before thinking harder.
struct SolvingEffort {
  /// The search that the moves take: high while many cells are empty and few moves are open.
  double scarcity = 0;
  /// The board's area in 9×9 grids, and at least 1 unless it is timed by area. The scarcity is that of one
  /// such part.
  double grids = 1;
  bool has_stalled = false;  ///< Whether the singles ever ran out.
};

/// `rescues` are the harder steps in the order of the puzzle's ascent, taken as the singles run out.
SolvingEffort effort_of(Sweep sweep, std::span<const Steps> rescues, bool is_timed_by_area);

/// Rounded to two decimals, and the same on every machine.
double estimated_minutes(Rating rating, const SolvingEffort& effort);

}  // namespace gridpress::logic
