#pragma once

#include "logic/board.h"

namespace gridpress::logic {

/// The step for a digit that has just one place in the house, whether or not an easier one is open.
Step hidden_single(const Board& board, HouseId house, Digit digit);

}  // namespace gridpress::logic
