#include "grid/transform.h"

#include <gmock/gmock.h>

#include <set>

#include "grid/samples.h"
#include "support/variants.h"

namespace gridpress::testing {
namespace {

int distinct_moves(const Geometry& geometry) {
  Rng rng(1);
  std::set<std::vector<Cell>> moves;
  for (int i = 0; i < 1500; ++i) moves.insert(random_transform(geometry, rng).target);
  return static_cast<int>(moves.size());
}

TEST(Transform, KeepsTheRulesOfEveryVariant) {
  Rng rng(1);
  for (const Puzzle& grid : complete_grids()) {
    SCOPED_TRACE(kind_name(grid.kind()));
    for (int i = 0; i < 8; ++i) {
      const Puzzle copy = transformed(grid, random_transform(*grid.geometry, rng));
      EXPECT_EQ(copy.kind(), grid.kind());
      EXPECT_THAT(naive_solutions(naive(copy)), ::testing::ElementsAre(to_line(copy.givens)));
    }
  }
}

TEST(Transform, KeepsRegionsAndCagesConnected) {
  Rng rng(2);
  for (const Puzzle& grid : complete_grids()) {
    for (int i = 0; i < 8; ++i) {
      const NaivePuzzle copy = naive(transformed(grid, random_transform(*grid.geometry, rng)));
      formats::StatedGeometry stated{grid.kind(), copy.regions, {}};
      for (const NaiveCage& cage : copy.cages)
        stated.cages.push_back({cage.sum, {cage.cells.begin(), cage.cells.end()}});
      EXPECT_NO_THROW(formats::checked_geometry(stated, {})) << kind_name(grid.kind());
    }
  }
}

TEST(Transform, MovesGivensAndSolutionAlike) {
  Rng rng(3);
  const Puzzle grid = complete_grid(plain_geometry({9}));
  const Puzzle puzzle = with_blanks(grid, 50, rng);
  const Transform transform = random_transform(*grid.geometry, rng);
  const Puzzle copy = transformed(puzzle, transform);
  const Digits solution = transformed(grid.givens, transform);
  EXPECT_NE(copy.givens, puzzle.givens);
  EXPECT_EQ(copy.clue_count(), puzzle.clue_count());
  for (int cell = 0; cell < 81; ++cell)
    EXPECT_THAT(copy.givens[cell], ::testing::AnyOf(kBlank, solution[cell]));
}

TEST(Transform, ReachesEveryMoveOfTheSmallGroups) {
  EXPECT_EQ(distinct_moves(*plain_geometry({4})), 128);
  EXPECT_EQ(distinct_moves(*plain_geometry({9, Boxes::Wide, testing::kX})), 96);
  EXPECT_EQ(distinct_moves(*plain_geometry({9, Boxes::Wide, testing::kWindoku})), 128);
  EXPECT_EQ(distinct_moves(*domino_killer({9}).geometry), 8);
  EXPECT_EQ(distinct_moves(*domino_killer({6}).geometry), 4);
}

}  // namespace
}  // namespace gridpress::testing
