#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_xy_wings(const Board& board);
Steps find_xyz_wings(const Board& board);
Steps find_wxyz_wings(const Board& board);
Steps find_vwxyz_wings(const Board& board);

}  // namespace gridpress::logic
