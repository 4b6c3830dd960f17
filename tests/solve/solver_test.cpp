#include "solve/solver.h"

#include <gmock/gmock.h>

#include <set>
#include <string>
#include <utility>

#include "grid/canonical.h"
#include "grid/samples.h"
#include "support/variants.h"

namespace gridpress::solve {
namespace {

using testing::naive;
using testing::naive_solutions;

Puzzle puzzle_starting(const Kind& kind, const std::string& start) {
  Puzzle puzzle{plain_geometry(kind), from_line(start)};
  puzzle.givens.resize(puzzle.geometry->cell_count());
  return puzzle;
}

TEST(Solver, CountsAllComplete4x4Grids) { EXPECT_EQ(count_solutions(puzzle_starting({4}, ""), 1000), 288); }

TEST(Solver, CountsAllComplete6x6Grids) {
  const int first_rows = 6 * 5 * 4 * 3 * 2;
  for (const Boxes boxes : {Boxes::Wide, Boxes::Tall}) {
    EXPECT_EQ(count_solutions(puzzle_starting({6, boxes}, "123456"), 1'000'000).value() * first_rows,
              28'200'960);
  }
}

TEST(Solver, StopsCountingAtTheLimit) {
  EXPECT_EQ(count_solutions(puzzle_starting({9}, ""), 7), 7);
  EXPECT_EQ(count_solutions(puzzle_starting({9}, ""), 0), 0);
}

TEST(Solver, FindsNoSolutionWhereGivensClash) {
  for (const int size : {4, 9, 16, 25}) {
    EXPECT_EQ(solve(puzzle_starting({size}, "1..1")).status, Status::None) << size;
    EXPECT_EQ(solve(puzzle_starting({size}, "1" + std::string(size, '.') + "1")).status, Status::None)
        << size;
    EXPECT_EQ(solve(puzzle_starting({size}, "1" + std::string(size * 3 - 1, '.') + "1")).status, Status::None)
        << size;
  }
}

TEST(Solver, FindsNoSolutionWhereADigitHasNoRoom) {
  // The first row lacks a 1, and its blanks lie in a box that has one.
  EXPECT_EQ(solve(puzzle_starting({9},
                                  "...234567"
                                  "1"),
                  1000)
                .status,
            Status::None);
}

TEST(Solver, SaysUnknownWhenTheBudgetRunsOut) {
  for (const int size : {6, 9}) {
    EXPECT_EQ(solve(puzzle_starting({size}, ""), 3).status, Status::Unknown);
    EXPECT_EQ(count_solutions(puzzle_starting({size}, ""), 10, 3), std::nullopt);
  }
}

TEST(Solver, AgreesWithTheNaiveSolverOnEveryVariant) {
  Rng rng(1);
  std::set<Status> statuses;
  for (const Puzzle& grid : testing::complete_grids()) {
    const bool is_small = grid.geometry->cell_count() <= 81;
    for (int round = 0; round < (is_small ? 60 : 6); ++round) {
      Puzzle puzzle = testing::with_blanks(grid, is_small ? rng.between(40, 75) : 45, rng);
      if (round % 3 == 0) puzzle.givens[rng.below(grid.geometry->cell_count())] = 1;
      SCOPED_TRACE(testing::kind_name(grid.kind()) + ' ' + to_line(puzzle.givens));

      const std::vector<std::string> expected = naive_solutions(naive(puzzle), 20);
      EXPECT_EQ(count_solutions(puzzle, 20), std::ssize(expected));
      const Result result = solve(puzzle);
      statuses.insert(result.status);
      ASSERT_EQ(result.solutions.size(), std::min<std::size_t>(expected.size(), 2));
      EXPECT_EQ(result.status == Status::Unique, expected.size() == 1);
      EXPECT_EQ(std::set(result.solutions.begin(), result.solutions.end()).size(), result.solutions.size());
      if (expected.size() == 20) continue;
      for (const Digits& solution : result.solutions)
        EXPECT_THAT(expected, ::testing::Contains(to_line(solution)));
    }
  }
  EXPECT_EQ(statuses, (std::set{Status::Unique, Status::Multiple, Status::None}));
}

TEST(Solver, TellsMinimalPuzzlesFromThoseWithAClueToSpare) {
  Rng rng(2);
  for (const int size : {4, 6, 9}) {
    const GeometryPtr geometry = plain_geometry({size});
    const Digits solution = random_grid(geometry, rng).value();
    Puzzle puzzle{geometry, solution};
    for (Digit& given : puzzle.givens) {
      const std::optional<bool> was_minimal = is_minimal(puzzle, solution);
      const Digit digit = std::exchange(given, kBlank);
      if (naive_solutions(naive(puzzle)).size() > 1) {
        given = digit;
      } else {
        EXPECT_EQ(was_minimal, false);
      }
    }
    EXPECT_EQ(is_minimal(puzzle, solution), true);
  }
}

TEST(RandomGrid, IsValidAndFreshOnEveryBoard) {
  Rng rng(3);
  for (const Variant* variant : {&classic_variant(), testing::kX, testing::kWindoku, testing::kSamurai}) {
    for (const int size : variant->sizes) {
      const GeometryPtr geometry = plain_geometry({size, Boxes::Tall, variant});
      const Puzzle grid{geometry, random_grid(geometry, rng).value()};
      EXPECT_THAT(naive_solutions(naive(grid)), ::testing::ElementsAre(to_line(grid.givens)));
      EXPECT_NE(random_grid(geometry, rng).value(), grid.givens);
    }
  }
}

TEST(RandomGrid, ReachesEvery4x4Grid) {
  Rng rng(4);
  std::set<Digits> grids;
  for (int i = 0; i < 6000; ++i) grids.insert(random_grid(plain_geometry({4}), rng).value());
  EXPECT_EQ(grids.size(), 288);
}

TEST(RandomGrid, ReachesAll49FamiliesOf6x6Grids) {
  Rng rng(5);
  const GeometryPtr geometry = plain_geometry({6});
  PuzzleSet families;
  for (int i = 0; i < 20'000 && families.size() < 49; ++i)
    families.insert({geometry, random_grid(geometry, rng).value()});
  EXPECT_EQ(families.size(), 49);
}

TEST(RandomGrid, GivesNothingForRegionsThatAllowNoGrid) {
  // Region 0 is the first row with r2c1 in place of r1c1, so those two would have to be equal.
  const std::vector<std::uint8_t> regions{1, 0, 0, 0,  //
                                          0, 1, 1, 1,  //
                                          2, 2, 3, 3,  //
                                          2, 2, 3, 3};
  Rng rng(6);
  EXPECT_EQ(random_grid(geometry_of({{.size = 4, .variant = testing::kJigsaw}, regions}), rng), std::nullopt);
}

}  // namespace
}  // namespace gridpress::solve
