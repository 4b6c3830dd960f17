#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_two_strong_links(const Board& board);
Steps find_three_strong_links(const Board& board);
Steps find_four_strong_links(const Board& board);

}  // namespace gridpress::logic
