#include "logic/grading/sweep.h"

#include <gtest/gtest.h>

#include "grid/boards.h"
#include "solve/solver.h"

namespace gridpress::logic {
namespace {

TEST(Sweep, FillsTheSameRoundsOnBandsAsCellByCell) {
  Rng rng(1);
  const GeometryPtr geometry = plain_geometry({9});
  for (int blanks = 20; blanks < 120; blanks += 4) {
    const Digits solution = solve::random_grid(geometry, rng).value();
    Puzzle puzzle{geometry, solution};
    for (int i = 0; i < blanks; ++i) puzzle.givens[rng.below(81)] = kBlank;
    SCOPED_TRACE(to_line(puzzle.givens));
    bands::BandGrid banded(puzzle.givens);
    GeneralSweep general(puzzle);
    for (int round = 0; round < 10; ++round) {
      const auto singles = static_cast<Singles>(rng.below(5));
      ASSERT_EQ(banded.fill_round(singles), general.fill_round(singles));
      ASSERT_EQ(banded.digits(), general.digits());
      const auto cell = static_cast<Cell>(rng.below(81));
      const auto wrong = static_cast<Digit>(solution[cell] % 9 + 1);
      banded.strike(cell, wrong);
      general.strike(cell, wrong);
    }
  }
}

}  // namespace
}  // namespace gridpress::logic
