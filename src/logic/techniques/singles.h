#pragma once

#include "logic/board/board.h"

namespace gridpress::logic {

/// Adds the house's hidden singles, whether or not an easier step is open.
void add_hidden_singles(Steps& steps, const Board& board, HouseId house);

}  // namespace gridpress::logic
