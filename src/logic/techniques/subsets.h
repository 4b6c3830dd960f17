#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

Steps find_direct_hidden_pairs(const Board& board);
Steps find_direct_hidden_triples(const Board& board);
Steps find_naked_pairs(const Board& board);
Steps find_naked_triples(const Board& board);
Steps find_naked_quads(const Board& board);
Steps find_hidden_pairs(const Board& board);
Steps find_hidden_triples(const Board& board);
Steps find_hidden_quads(const Board& board);

}  // namespace gridpress::logic
