#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_direct_locked_candidates(const Board& board);
Steps find_locked_candidates(const Board& board);
/// Only on a board with peer pairs. Elsewhere, pointing and claiming find the same.
Steps find_pincers(const Board& board);

}  // namespace gridpress::logic
