#include "solve/propagation/propagating_search.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "grid/boards.h"
#include "rules/killer/random_cages.h"
#include "support/naive_puzzle.h"
#include "support/variants.h"

namespace gridpress::solve {
namespace {

struct CagedGrid {
  Puzzle puzzle;
  Digits solution;
};

CagedGrid random_caged_grid(int size, const killer::CageMix& mix, Rng& rng) {
  const GeometryPtr board = plain_geometry({.size = size, .variant = testing::kKiller});
  while (true) {
    const Digits solution = *random_grid(board, rng);
    if (const auto cages = killer::random_cages(*board, solution, mix, rng); !cages.empty()) {
      return {{with_constraints(*board, cages), Digits(solution.size())}, solution};
    }
  }
}

TEST(CageSearch, CountsAsTheNaiveSolverDoes) {
  Rng rng(1);
  std::set<std::int64_t> counts;
  for (int trial = 0; trial < 120; ++trial) {
    const int size = trial % 12 == 0 ? 9 : trial % 2 == 0 ? 4 : 6;
    auto [puzzle, solution] = random_caged_grid(size, {3, 3, 2, 1}, rng);
    // Published killers may leave cells without a cage, and users mistype sums and givens.
    GeometryData data = data_of(*puzzle.geometry);
    if (trial % 3 == 1) data.constraints.resize(data.constraints.size() - 2);
    if (trial % 7 == 1) ++data.constraints.front().value;
    if (trial % 5 == 1) puzzle.givens[rng.below(size * size)] = rng.between(1, size);
    puzzle.geometry = geometry_of(data);
    const auto expected = std::ssize(testing::naive_solutions(testing::naive(puzzle), 20));
    EXPECT_EQ(count_solutions(puzzle, 20), expected) << trial;
    counts.insert(expected);
  }
  EXPECT_THAT(counts, ::testing::IsSupersetOf({0, 1, 2, 20}));
}

TEST(CageSearch, SolvesLargeCagesWithoutGivens) {
  Rng rng(2);
  for (int trial = 0; trial < 5; ++trial) {
    Puzzle puzzle = random_caged_grid(9, {0, 1, 3, 6}, rng).puzzle;
    const Result result = solve(puzzle);
    ASSERT_THAT(result.status, ::testing::AnyOf(Status::Unique, Status::Multiple));
    for (const Digits& solution : result.solutions) {
      puzzle.givens = solution;
      EXPECT_EQ(testing::naive_solutions(testing::naive(puzzle)).size(), 1U);
    }
  }
}

TEST(CageSearch, KeepsDigitsApartInACageAcrossHouses) {
  // Only 1, 2, 1 would make 4, and no house forbids that.
  const Puzzle puzzle{testing::killer_geometry({4}, {{4, {1, 2, 6}}}), Digits(16)};
  EXPECT_EQ(solve(puzzle).status, Status::None);
}

TEST(CageSearch, FindsAnotherSolutionOnlyWhereThereIsOne) {
  Rng rng(3);
  std::set<std::int64_t> answers;
  for (int trial = 0; trial < 10; ++trial) {
    const CagedGrid grid = random_caged_grid(6, {1, 2, 2, 0}, rng);
    const std::vector<std::string> all = testing::naive_solutions(testing::naive(grid.puzzle), 10'000);
    const auto search = make_propagating_search(*grid.puzzle.geometry);
    for (int cell = 0; cell < 36; ++cell) {
      const bool varies =
          std::ranges::any_of(all, [&](const std::string& line) { return line[cell] != all[0][cell]; });
      const SearchResult result = search->find_other(grid.puzzle.givens, grid.solution, cell, 100'000);
      EXPECT_EQ(result.solutions, varies ? 1 : 0);
      answers.insert(result.solutions);
    }
  }
  EXPECT_EQ(answers.size(), 2U);
}

TEST(CageSearch, FillsAGridThatKeepsTheSumsAndHeedsItsBudget) {
  Rng rng(4);
  const GeometryPtr geometry = testing::killer_geometry({9}, {{3, {0, 1}}, {24, {39, 40, 41}}});
  const Puzzle filled{geometry, random_grid(geometry, rng).value()};
  EXPECT_EQ(testing::naive_solutions(testing::naive(filled)).size(), 1U);
  EXPECT_EQ(solve({geometry, Digits(81)}, 10).status, Status::Unknown);
}

}  // namespace
}  // namespace gridpress::solve
