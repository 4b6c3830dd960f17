#pragma once

#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"

// The techniques that use sums. In each step `cells` are open cells that must add up to `sum`, and
// `digits` are those that they can still use.
namespace gridpress::logic {

/// The values of `Step::type` for cage-combination. The cells are those of cages[0].
enum CageReason : int {
  kLastCellOfCage = 1,        ///< A placement.
  kNoCombination = 2,         ///< No combination for the sum has the digits that go.
  kNoFittingCombination = 3,  ///< None that fits the cells' candidates has them there.
  kCageNeedsDigit = 4,  ///< Every combination has `extra_digits`, so it leaves cells that see its places.
  kHouseNeedsCage = 5,  ///< houses[0] has `extra_digits` only in the cage, so the combination has it.
};

/// The values of `Step::type` for innies-and-outies, which compare the total of `houses` with the
/// sums of `cages`. One cell gives a placement, and more give eliminations.
enum LeftoverSide : int {
  kInnies = 1,  ///< The cages lie inside the houses, and the cells are the rest of the houses.
  kOuties = 2,  ///< The cages cover the houses, and the cells stick out of them.
};

Steps find_last_cells_of_cages(const Board& board);
Steps find_cages_with_one_combination(const Board& board);
Steps find_cages_with_several_combinations(const Board& board);
Steps find_small_cage_fits(const Board& board);
Steps find_large_cage_fits(const Board& board);
Steps find_digits_locked_in_cages(const Board& board);
Steps find_cages_that_houses_need(const Board& board);

/// Weak links for chains: groups of a candidate and those of one other cell that the cage's sum rules
/// out beside it. None while the cage has too many open cells for a solver to see them.
std::vector<std::vector<Candidate>> rivals_by_sum(const Board& board, const Cage& cage);

// A single leftover is one cell, a small one two or three, and a large one four or five.
Steps find_single_leftovers_of_a_house(const Board& board);
Steps find_single_leftovers_of_houses(const Board& board);
Steps find_small_leftovers_of_a_house(const Board& board);
Steps find_small_leftovers_of_houses(const Board& board);
Steps find_large_leftovers_of_a_house(const Board& board);
Steps find_large_leftovers_of_houses(const Board& board);

}  // namespace gridpress::logic
