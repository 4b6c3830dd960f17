#pragma once

#include "base/range.h"
#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::neighbours {

inline constexpr int kLongestRun = 5;

/// A run is open cells, each joined to the next by a mark. Of the ways to fill one of such a length, a step
/// finds the candidates that are in none, or a digit that is in all.
logic::Steps run_steps(const logic::Board& board, Range<int> length, logic::Technique technique,
                       logic::Rating rating);

}  // namespace gridpress::neighbours
