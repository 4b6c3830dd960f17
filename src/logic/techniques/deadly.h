#pragma once

#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"

// A deadly pattern would give a puzzle a second solution, so one of the extra candidates in its
// pivots must be true. These are the conclusions that unique loops and BUGs share. `pattern` is a step
// with all its evidence and no effect yet.
namespace gridpress::logic {

/// Type 2: the only extra digit leaves the cells that see all the pivots.
void add_shared_extra(const Board& board, const Step& pattern, Steps& steps);

/// Type 3: the pivots act as one cell with the extra digits, in a naked subset of `count` in their house.
/// The steps keep the pattern's rating.
Steps subsets_with_extras(const Board& board, const Step& pattern, HouseId house, int count);

/// The houses that hold all the pivots.
std::vector<HouseId> houses_of_pivots(const Board& board, const Step& pattern);

}  // namespace gridpress::logic
