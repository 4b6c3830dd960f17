#pragma once

#include <vector>

#include "base/range.h"
#include "grid/geometry.h"

// The rule of 45. Whole houses have a known total, so comparing them with the cages that roughly
// cover them gives the sum of the few cells in which the two differ.
namespace gridpress::killer {

/// Open cells whose sum follows from some houses and cages.
struct DerivedSum {
  std::vector<HouseId> houses;
  std::vector<int> cages;  ///< For innies those inside the houses, and for outies all that touch them.
  std::vector<Cell> cells;
  int sum = 0;
  bool is_outside = false;   ///< Outies stick out of the houses; innies are what the cages leave of them.
  bool is_distinct = false;  ///< Whether the cells all see each other.
};

/// Those of runs of up to four lines, and of up to three blocks that touch, on a board of at most 128
/// cells. Cells filled in `digits` count by their digit, so a cage is
/// inside the houses as soon as its open cells are.
std::vector<DerivedSum> rule_of_45(const Geometry& geometry, const Digits& digits, Range<int> cell_count,
                                   Range<int> house_count);

}  // namespace gridpress::killer
