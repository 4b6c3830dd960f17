#include <gmock/gmock.h>

#include <map>
#include <set>

#include "generate/batches.h"
#include "grid/boards.h"
#include "logic/checks.h"
#include "logic/grading/path.h"
#include "rules/killer/cage_steps.h"
#include "rules/killer/evidence.h"
#include "rules/killer/rule_of_45_steps.h"
#include "rules/killer/techniques.h"
#include "support/variants.h"

namespace gridpress::killer {
namespace {

using logic::Board;
using logic::Candidate;
using logic::Step;
using logic::Steps;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

Board caged_board(const std::vector<testing::CageSketch>& cages, const std::map<Cell, Digit>& givens = {}) {
  Puzzle puzzle{testing::killer_geometry({9}, cages), Digits(81)};
  for (const auto& [cell, digit] : givens) puzzle.givens[cell] = digit;
  return Board(puzzle);
}

template <class Evidence>
const Evidence& evidence_of(const Step& step) {
  return dynamic_cast<const Evidence&>(*std::get<logic::RuleEvidencePtr>(step.evidence));
}

/// What the steps leave in a cell, as text.
std::string left_in(Board board, const Steps& steps, Cell cell) {
  for (const Step& step : steps) board.apply(step);
  std::string digits;
  for (const Digit digit : board.candidates(cell)) digits += digit_char(digit);
  return digits;
}

TEST(CageCombination, FillsTheLastCell) {
  const Steps steps = find_last_cells_of_cages(caged_board({{12, {0, 1}}}, {{0, 5}}));
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_THAT(steps[0].placements, ElementsAre(Candidate{1, 7}));
  EXPECT_EQ(evidence_of<CageEvidence>(steps[0]).sum(), 7);
  EXPECT_EQ(evidence_of<CageEvidence>(steps[0]).facts().reason, CageEvidence::Reason::LastCell);
}

TEST(CageCombination, TellsOneCombinationFromSeveral) {
  const Board board = caged_board({{7, {0, 1, 2}}, {14, {30, 31}}});
  EXPECT_EQ(left_in(board, find_cages_with_one_combination(board), 0), "124");
  EXPECT_EQ(left_in(board, find_cages_with_one_combination(board), 30), "123456789");
  EXPECT_EQ(left_in(board, find_cages_with_several_combinations(board), 30), "5689");
}

TEST(CageCombination, FitsCombinationsToCandidates) {
  const Board board = caged_board({{14, {0, 1}}}, {{72, 9}});
  EXPECT_EQ(left_in(board, find_small_cage_fits(board), 1), "689");
  EXPECT_THAT(find_large_cage_fits(board), IsEmpty());
}

TEST(CageCombination, LocksADigitThatEveryCombinationHas) {
  const Board board = caged_board({{8, {0, 1, 2}}});
  const Steps steps = find_digits_locked_in_cages(board);
  EXPECT_EQ(left_in(board, steps, 8), "23456789");
  EXPECT_EQ(left_in(board, steps, 20), "23456789");
  EXPECT_EQ(left_in(board, steps, 27), "123456789");
}

TEST(CageCombination, TakesADigitThatAHouseHasNowhereElse) {
  Board board = caged_board({{10, {0, 1}}});
  for (Cell cell = 2; cell < 9; ++cell) board.eliminate({cell, 3});
  EXPECT_EQ(left_in(board, find_cages_that_houses_need(board), 0), "37");
}

TEST(InniesAndOuties, PlaceOneCellAndNarrowSeveral) {
  const Steps steps =
      find_one_cell_sums_of_a_house(caged_board({{20, {0, 1, 2, 3}}, {21, {4, 5, 6, 7}}, {13, {8, 17}}}));
  ASSERT_EQ(steps.size(), 2U);
  EXPECT_THAT(steps[0].placements, ElementsAre(Candidate{8, 4}));
  EXPECT_EQ(evidence_of<RuleOf45Evidence>(steps[0]).facts().side, RuleOf45Evidence::Side::Innies);
  EXPECT_THAT(steps[1].placements, ElementsAre(Candidate{17, 9}));
  EXPECT_EQ(evidence_of<RuleOf45Evidence>(steps[1]).facts().side, RuleOf45Evidence::Side::Outies);

  const Board board = caged_board({{20, {0, 1, 2, 3}}, {21, {4, 5, 6}}});
  EXPECT_EQ(left_in(board, find_small_sums_of_a_house(board), 8), "13");
}

TEST(CageLinks, SetACandidateAgainstThoseThatMissTheSum) {
  Board board = caged_board({{10, {0, 1}}});
  for (const Step& step : find_cages_with_several_combinations(board)) board.apply(step);
  const std::vector<Candidate> first = rivals_by_sum(board, board.geometry().constraints()[0]).at(0);
  EXPECT_THAT(first, ElementsAre(Candidate{0, 1}, Candidate{1, 2}, Candidate{1, 3}, Candidate{1, 4},
                                 Candidate{1, 6}, Candidate{1, 7}, Candidate{1, 8}));
}

TEST(CageTechniques, AllComeUpAndStateTrueSums) {
  std::set<int> ratings;
  const generate::Recipe recipe{.kind = {.variant = testing::kKiller}, .level = logic::Level::Expert};
  for (const logic::GradedPuzzle& graded : testing::batch_of(recipe, 16)) {
    for (const Step& step : logic::solution_path(graded.puzzle, graded.solution)) {
      ASSERT_TRUE(agrees_with(step, graded.solution)) << name_of(step.technique);
      if (step.technique != kCageCombination && step.technique != kInniesAndOuties) continue;
      int sum = 0;
      for (const Cell cell : pattern_cells(step)) sum += graded.solution[cell];
      ASSERT_EQ(sum, evidence_of<SumEvidence>(step).sum());
      ratings.insert(step.rating.tenths);
    }
  }
  EXPECT_THAT(ratings, ElementsAre(11, 12, 16, 18, 22, 23, 27, 31, 33, 35, 42, 49, 53));
}

}  // namespace
}  // namespace gridpress::killer
