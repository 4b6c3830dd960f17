#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

// The finders behind the ladder's rows. Each assumes that those before it have found nothing, and may
// pass over a pattern that one of them would have covered.
namespace gridpress::logic {

// singles.cpp
Steps find_last_cells(const Board& board);
Steps find_hidden_singles(const Board& board);
Steps find_naked_singles(const Board& board);

// locked.cpp
Steps find_direct_locked_candidates(const Board& board);
Steps find_locked_candidates(const Board& board);

// subsets.cpp
Steps find_direct_hidden_pairs(const Board& board);
Steps find_direct_hidden_triples(const Board& board);
Steps find_naked_pairs(const Board& board);
Steps find_naked_triples(const Board& board);
Steps find_naked_quads(const Board& board);
Steps find_hidden_pairs(const Board& board);
Steps find_hidden_triples(const Board& board);
Steps find_hidden_quads(const Board& board);

// fish.cpp
Steps find_x_wings(const Board& board);
Steps find_swordfish(const Board& board);
Steps find_jellyfish(const Board& board);

// strong_links.cpp
Steps find_two_strong_links(const Board& board);
Steps find_three_strong_links(const Board& board);
Steps find_four_strong_links(const Board& board);

// wings.cpp
Steps find_xy_wings(const Board& board);
Steps find_xyz_wings(const Board& board);
Steps find_wxyz_wings(const Board& board);
Steps find_vwxyz_wings(const Board& board);

// unique_loops.cpp, bug.cpp
Steps find_unique_loops(const Board& board);
Steps find_bugs(const Board& board);

// aligned.cpp
Steps find_aligned_pairs(const Board& board);
Steps find_aligned_triples(const Board& board);

// chains.cpp
Steps find_chains(const Board& board);

// forcing.cpp
Steps find_nishio(const Board& board);
Steps find_forcing_chains(const Board& board);
Steps find_dynamic_chains(const Board& board);

}  // namespace gridpress::logic
