#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_nishio(const Board& board);
Steps find_forcing_chains(const Board& board);
Steps find_dynamic_chains(const Board& board);

}  // namespace gridpress::logic
