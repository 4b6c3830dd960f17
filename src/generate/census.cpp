#include "generate/census.h"

#include <algorithm>
#include <vector>

#include "generate/orbits.h"
#include "grid/boards.h"
#include "solve/solver.h"

namespace gridpress::generate {
namespace {

/// Each grid whose first row is 1234 stands for this many, which are graded alike.
constexpr int kRelabellings = 4 * 3 * 2;

void collect_grids(Puzzle start, std::vector<Digits>& grids) {
  if (solve::count_solutions(start, 1) == 0) return;
  const auto blank = std::ranges::find(start.givens, kBlank);
  if (blank == start.givens.end()) return grids.push_back(start.givens);
  for (const Digit digit : start.geometry->all_digits()) {
    *blank = digit;
    collect_grids(start, grids);
  }
}

}  // namespace

int census_of_4x4(const Plan& plan, int enough) {
  Puzzle puzzle{plain_geometry(plan.kind), from_line("1234............")};
  std::vector<Digits> grids;
  collect_grids(puzzle, grids);
  const std::vector<Orbit> orbits = orbits_of(*puzzle.geometry, plan.symmetry);

  int total = 0;
  const unsigned full_pattern = (1U << orbits.size()) - 1;
  for (unsigned pattern = 0; pattern < full_pattern && total < enough; ++pattern) {
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < orbits.size(); ++i) {
      if ((pattern >> i & 1) != 0)
        cells.insert(cells.end(), orbits[i].cells().begin(), orbits[i].cells().end());
    }
    if (!plan.admits_clues(static_cast<int>(cells.size()))) continue;
    for (const Digits& grid : grids) {
      std::ranges::fill(puzzle.givens, kBlank);
      for (const Cell cell : cells) puzzle.givens[cell] = grid[cell];
      if (solve::count_solutions(puzzle, 2) == 1 && plan.admits(logic::grade(puzzle, grid)))
        total += kRelabellings;
    }
  }
  return total;
}

}  // namespace gridpress::generate
