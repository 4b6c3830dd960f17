#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_aligned_pairs(const Board& board);
Steps find_aligned_triples(const Board& board);

}  // namespace gridpress::logic
