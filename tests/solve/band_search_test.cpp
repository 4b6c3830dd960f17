#include "solve/bands/band_search.h"

#include <gmock/gmock.h>

#include <tuple>

#include "grid/bands/band_grid.h"
#include "grid/samples.h"
#include "solve/general/general_search.h"
#include "support/variants.h"

namespace gridpress::solve {
namespace {

constexpr Nodes kPlenty = 1'000'000;

/// Everything that a search tells about a random grid with some cells blanked and one spoilt.
auto trace_of(Instructions instructions, int seed) {
  use_instructions(instructions);
  Rng rng(seed);
  const std::unique_ptr<Search> search = make_band_search();
  Digits grid;
  const SearchResult filled = search->fill(rng, kPlenty, grid);
  Puzzle puzzle = testing::with_blanks({plain_geometry({9}), grid}, rng.between(55, 80), rng);
  puzzle.givens[0] = kBlank;
  const SearchResult other = search->find_other(puzzle.givens, grid, 0, kPlenty);
  puzzle.givens[0] = rng.below(10);
  std::vector<Digits> first;
  const SearchResult counted = search->count(puzzle.givens, 50, kPlenty, &first);
  return std::tuple(grid, filled.nodes, other.solutions, other.nodes, counted.solutions, counted.nodes,
                    first);
}

TEST(BandSearch, GoesGuessForGuessTheSameOnBothPaths) {
  if (best_instructions() == Instructions::Portable) GTEST_SKIP() << "this processor has only one path";
  for (int seed = 0; seed < 300; ++seed) {
    const auto portable = trace_of(Instructions::Portable, seed);
    ASSERT_EQ(trace_of(Instructions::Avx2, seed), portable) << seed;
  }
}

TEST(BandSearch, CountsAsTheGeneralSearchDoes) {
  const GeometryPtr geometry = plain_geometry({9});
  const std::unique_ptr<Search> band = make_band_search();
  const std::unique_ptr<Search> general = make_general_search(*geometry);
  Rng rng(1);
  for (int round = 0; round < 1000; ++round) {
    const Digits grid = random_grid(geometry, rng).value();
    Digits givens = testing::with_blanks({geometry, grid}, rng.between(0, 75), rng).givens;
    const auto cell = static_cast<Cell>(rng.below(81));
    givens[cell] = kBlank;
    ASSERT_EQ(band->find_other(givens, grid, cell, kPlenty).solutions,
              general->find_other(givens, grid, cell, kPlenty).solutions)
        << to_line(givens);
    givens[cell] = rng.below(10);
    ASSERT_EQ(band->count(givens, 30, kPlenty, nullptr).solutions,
              general->count(givens, 30, kPlenty, nullptr).solutions)
        << to_line(givens);
  }
}

TEST(BandSearch, IsOnlyForPlain9x9Houses) {
  EXPECT_TRUE(bands::has_bands(*plain_geometry({9})));
  EXPECT_FALSE(bands::has_bands(*plain_geometry({8})));
  for (const Variant* variant : {testing::kX, testing::kWindoku, testing::kJigsaw, testing::kSamurai}) {
    EXPECT_FALSE(bands::has_bands(*plain_geometry({9, Boxes::Wide, variant})));
  }
  std::vector<std::uint8_t> rows_as_regions;
  for (int cell = 0; cell < 81; ++cell) rows_as_regions.push_back(cell / 9);
  EXPECT_FALSE(bands::has_bands(*geometry_of({{.variant = testing::kJigsaw}, rows_as_regions})));
}

}  // namespace
}  // namespace gridpress::solve
