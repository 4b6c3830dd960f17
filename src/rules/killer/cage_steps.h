#pragma once

#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"
#include "rules/killer/cages.h"

// The steps that follow from one cage's sum.
namespace gridpress::killer {

logic::Steps find_last_cells_of_cages(const logic::Board& board);
logic::Steps find_cages_with_one_combination(const logic::Board& board);
logic::Steps find_cages_with_several_combinations(const logic::Board& board);
logic::Steps find_small_cage_fits(const logic::Board& board);
logic::Steps find_large_cage_fits(const logic::Board& board);
logic::Steps find_digits_locked_in_cages(const logic::Board& board);
logic::Steps find_cages_that_houses_need(const logic::Board& board);

/// Weak links for chains: groups of a candidate and those of one other cell that the cage's sum rules
/// out beside it. None while the cage has too many open cells for a solver to see them.
std::vector<std::vector<logic::Candidate>> rivals_by_sum(const logic::Board& board, const Cage& cage);

}  // namespace gridpress::killer
