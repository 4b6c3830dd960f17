#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_chains(const Board& board);

}  // namespace gridpress::logic
