#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_last_cells(const Board& board);
Steps find_hidden_singles(const Board& board);
Steps find_naked_singles(const Board& board);

/// Adds the house's hidden singles, whether or not an easier step is open.
void add_hidden_singles(Steps& steps, const Board& board, HouseId house);

}  // namespace gridpress::logic
