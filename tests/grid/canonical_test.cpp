#include "grid/canonical.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "grid/samples.h"
#include "grid/transform.h"
#include "support/variants.h"

namespace gridpress::testing {
namespace {

Puzzle disguised(const Puzzle& puzzle, Rng& rng) {
  return transformed(puzzle, random_transform(*puzzle.geometry, rng));
}

/// Each row is the one above it shifted: a grid with as much symmetry as any.
Puzzle pattern_grid(int side) {
  const int size = side * side;
  Digits digits;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      digits.push_back((row * side + row / side + column) % size + 1);
  }
  return {plain_geometry({size}), digits};
}

TEST(PuzzleSet, KnowsDisguisedCopiesOfEveryVariantFromEmptyToFull) {
  Rng rng(1);
  for (const Puzzle& grid : complete_grids()) {
    PuzzleSet set;
    for (const int blanks : {0, 10, 40, 70, 100}) {
      SCOPED_TRACE(kind_name(grid.kind()) + " " + std::to_string(blanks));
      const Puzzle puzzle = with_blanks(grid, blanks, rng);
      EXPECT_TRUE(set.insert(puzzle));
      EXPECT_FALSE(set.insert(puzzle));
      for (int i = 0; i < 3; ++i) EXPECT_FALSE(set.insert(disguised(puzzle, rng)));
    }
    EXPECT_EQ(set.size(), 5U);
  }
}

TEST(PuzzleSet, KeepsDifferentPuzzlesWhoseFingerprintsCollide) {
  Rng rng(2);
  for (const Puzzle& grid : complete_grids()) {
    PuzzleSet set;
    for (int i = 0; i < 5; ++i)
      EXPECT_TRUE(set.insert(with_blanks(grid, 50, rng), 7)) << kind_name(grid.kind());
  }
}

TEST(PuzzleSet, TakesOnlyIdenticalSmallPuzzlesForTheSame) {
  PuzzleSet set;
  for (const std::string& line : naive_solutions({.line = std::string(16, '.'), .size = 4}, 1000)) {
    EXPECT_TRUE(set.insert({plain_geometry({4}), from_line(line)}));
    EXPECT_FALSE(set.insert({plain_geometry({4}), from_line(line)}));
  }
  EXPECT_EQ(set.size(), 288U);
}

TEST(PuzzleSet, FindsTheFortyNineFamiliesOfSixBySix) {
  // Labels and line moves can bring any grid to this start, with its first column in order.
  PuzzleSet set;
  const std::string start =
      "123456"
      "4....."
      "......"
      "......"
      "......"
      "......";
  for (const std::string& line : naive_solutions({.line = start, .size = 6}, 100'000)) {
    const bool is_ordered = line[12] < line[18] && line[24] < line[30] && line[12] < line[24];
    if (is_ordered) set.insert({plain_geometry({6}), from_line(line)});
  }
  EXPECT_EQ(set.size(), 49U);
}

TEST(SamePuzzle, TellsVariantsApartByTheirRules) {
  const Puzzle x = complete_grid(plain_geometry({9, Boxes::Wide, testing::kX}));
  EXPECT_FALSE(same_puzzle(x, {plain_geometry({9}), x.givens}));
}

TEST(SamePuzzle, LetsNoKillerBeRelabelled) {
  Puzzle one = domino_killer({9});
  std::ranges::fill(one.givens, kBlank);
  Puzzle other = one;
  one.givens[8] = 1;
  other.givens[8] = 2;
  EXPECT_FALSE(same_puzzle(one, other));
}

TEST(SamePuzzle, DecidesForLargeGridsFullOfSymmetry) {
  Rng rng(3);
  for (const int side : {4, 5}) {
    const Puzzle grid = pattern_grid(side);
    EXPECT_TRUE(same_puzzle(grid, disguised(grid, rng)));
    // The first two rows hold the same digits in these columns, so they can be swapped there.
    Puzzle other = grid;
    const int size = side * side;
    for (int column = 0; column < size; column += side)
      std::swap(other.givens[column], other.givens[size + column]);
    ASSERT_EQ(naive_solutions(naive(other)).size(), 1U);
    EXPECT_FALSE(same_puzzle(grid, disguised(other, rng)));
  }
}

}  // namespace
}  // namespace gridpress::testing
