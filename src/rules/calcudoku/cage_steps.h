#pragma once

#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"
#include "rules/calcudoku/open_cage.h"

// The steps that follow from one cage's target.
namespace gridpress::calcudoku {

/// What the combinations say without a look at the candidates, in cages that have one, or else several.
logic::Steps find_unused_digits(const logic::Board& board, bool has_one_combination);
/// Candidates that are in no filling that fits the others. A last open cell gets its digit if only one fits.
logic::Steps find_misfits(const logic::Board& board, Range<int> open_cells);
logic::Steps find_digits_that_cages_claim(const logic::Board& board);
logic::Steps find_cages_that_lines_need(const logic::Board& board);

/// Weak links for chains: groups of a candidate and those of one other cell that the target rules out beside
/// it. None while the cage has too many open cells for a solver to see them.
std::vector<std::vector<logic::Candidate>> rivals_by_target(const logic::Board& board, const OpenCage& cage);

}  // namespace gridpress::calcudoku
