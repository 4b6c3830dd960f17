#pragma once

#include <span>

#include "logic/step.h"
#include "logic/sweep.h"

namespace gridpress::logic {

/// How a solve goes for someone who fills every single in sight before thinking harder.
struct Effort {
  /// The search that the moves take: high while many cells are empty and few moves are open.
  double scarcity = 0;
  int stalls = 0;  ///< How often no single was open.
};

/// `rescues` are the harder steps in the order of the puzzle's ascent, taken as the singles run out.
Effort effort_of(Sweep sweep, std::span<const Steps> rescues);

/// Rounded to two decimals, and the same on every machine.
double estimated_minutes(Rating rating, double scarcity);

}  // namespace gridpress::logic
