#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_x_wings(const Board& board);
Steps find_swordfish(const Board& board);
Steps find_jellyfish(const Board& board);

}  // namespace gridpress::logic
