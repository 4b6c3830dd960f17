#pragma once

#include "grid/puzzle.h"

namespace gridpress::logic {

/// How much a puzzle offers to a solver who knows only singles.
struct Openings {
  int singles = 0;        ///< Cells open to any single at the start.
  int naked_singles = 0;  ///< Those of them with one candidate.
  int rounds = 0;         ///< How often all open singles can be filled at once, until none is left.
};

Openings openings(const Puzzle& puzzle);

}  // namespace gridpress::logic
