#include "solve/deducer.h"

#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <set>

#include "grid/samples.h"
#include "logic/grading/grade.h"
#include "solve/general/general_deducer.h"
#include "solve/search.h"

namespace gridpress::solve {
namespace {

TEST(Deducer, NeverClaimsWhatASearchDenies) {
  Rng rng(1);
  std::map<Glance, int> glances;
  for (const Puzzle& grid : testing::complete_grids()) {
    if (grid.geometry->cell_count() > 144) continue;
    const std::unique_ptr<Deducer> deducer = make_deducer(*grid.geometry);
    const std::unique_ptr<Search> search = make_search(*grid.geometry);
    Digits givens = grid.givens;
    deducer->start(givens, grid.givens);
    std::vector<Cell> cells(givens.size());
    std::iota(cells.begin(), cells.end(), 0);
    rng.shuffle(cells);
    for (const Cell cell : cells) {
      SCOPED_TRACE(testing::kind_name(grid.kind()) + ' ' + to_line(givens) + ' ' + std::to_string(cell));
      givens[cell] = kBlank;
      deducer->blank(cell);
      const bool is_forced = search->find_other(givens, grid.givens, cell, 1'000'000).solutions == 0;
      const Glance glance = deducer->glance(cell, Toolbox::Search);
      ++glances[glance];
      ASSERT_NE(glance, is_forced ? Glance::Free : Glance::Forced);
      if (deducer->derives(cell, Toolbox::LockedCandidates)) {
        ASSERT_TRUE(is_forced);
      } else {
        givens[cell] = grid.givens[cell];
        deducer->give(cell);
      }
    }
    EXPECT_TRUE(deducer->finishes(Toolbox::LockedCandidates));
  }
  EXPECT_EQ(glances.size(), 3);
}

TEST(Deducer, AnswersOnBandsAsOnAnyBoard) {
  Rng rng(3);
  const GeometryPtr geometry = plain_geometry({9});
  const std::array deducers{make_deducer(*geometry), make_general_deducer(*geometry)};
  const auto& [banded, general] = deducers;
  std::vector<Cell> cells(81);
  std::iota(cells.begin(), cells.end(), 0);
  for (int round = 0; round < 4; ++round) {
    const Digits grid = random_grid(geometry, rng).value();
    for (const auto& deducer : deducers) deducer->start(grid, grid);
    rng.shuffle(cells);
    for (const Cell cell : cells) {
      for (const auto& deducer : deducers) deducer->blank(cell);
      for (const Toolbox toolbox : {Toolbox::LastCells, Toolbox::BlockSingles, Toolbox::NakedSingles,
                                    Toolbox::Singles, Toolbox::LockedCandidates}) {
        ASSERT_EQ(banded->glance(cell, toolbox), general->glance(cell, toolbox));
        ASSERT_EQ(banded->derives(cell, toolbox), general->derives(cell, toolbox));
      }
      if (general->derives(cell, Toolbox::LockedCandidates)) continue;
      for (const auto& deducer : deducers) deducer->give(cell);
    }
  }
}

TEST(Deducer, FinishesWhatTheGraderSaysEachToolboxDoes) {
  using logic::Tier;
  Rng rng(2);
  std::set<Tier> tiers;
  for (int round = 0; round < 300; ++round) {
    const GeometryPtr geometry = plain_geometry({round % 2 == 0 ? 9 : 6, Boxes::Tall});
    const Digits grid = random_grid(geometry, rng).value();
    Puzzle puzzle{geometry, grid};
    for (int tries = rng.below(400); tries >= 0; --tries) {
      Puzzle fewer = puzzle;
      fewer.givens[rng.below(geometry->cell_count())] = kBlank;
      if (count_solutions(fewer, 2) == 1) puzzle = fewer;
    }
    SCOPED_TRACE(to_line(puzzle.givens));
    const logic::Grade grade = logic::grade(puzzle, grid);
    tiers.insert(grade.tier);
    const std::unique_ptr<Deducer> deducer = make_deducer(*geometry);
    deducer->start(puzzle.givens, grid);
    EXPECT_EQ(deducer->finishes(Toolbox::LastCells), grade.rating.tenths <= 10);
    EXPECT_EQ(deducer->finishes(Toolbox::BlockSingles), grade.rating.tenths <= 12);
    EXPECT_EQ(deducer->finishes(Toolbox::NakedSingles), grade.tier == Tier::NakedSingles);
    EXPECT_EQ(deducer->finishes(Toolbox::Singles), grade.tier <= Tier::Singles);
    EXPECT_EQ(deducer->finishes(Toolbox::LockedCandidates), grade.tier <= Tier::LockedCandidates);
  }
  EXPECT_THAT(tiers, ::testing::IsSupersetOf(
                         {Tier::NakedSingles, Tier::Singles, Tier::LockedCandidates, Tier::Patterns}));
}

}  // namespace
}  // namespace gridpress::solve
