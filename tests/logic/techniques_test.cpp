#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <string>

#include "checks.h"
#include "examples.h"
#include "explain/diagram.h"
#include "logic/grading/ladder.h"
#include "logic/grading/path.h"
#include "rules/killer/techniques.h"
#include "rules/techniques.h"
#include "rules/variants.h"
#include "support/variants.h"

namespace gridpress::logic {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<Example> all_examples() {
  std::vector<Example> all = kHardestSteps;
  all.insert(all.end(), kPassingSteps.begin(), kPassingSteps.end());
  return all;
}

struct Sighting {
  GradedPuzzle source;
  Board board;
  Step step;
};

/// The first position on the way at which the example's technique is taken, or else on offer.
std::optional<Sighting> sight(const Example& example) {
  const GradedPuzzle source = graded(example.givens);
  std::optional<Sighting> on_offer;
  Board board(source.puzzle);
  for (const Step& step : solution_path(source.puzzle, source.solution)) {
    const bool is_type = example.type == 0 || type_of(step) == example.type;
    if (step.technique == example.technique && is_type) return Sighting{source, board, step};
    if (!on_offer && step.placements.empty()) {
      const Steps steps = steps_of(example.technique, board);
      if (!steps.empty()) on_offer = {source, board, steps.front()};
    }
    board.apply(step);
  }
  return on_offer;
}

/// A full grid that proves the step wrong, and keeps nearly all of the position's digits.
std::optional<Digits> counterexample(const Sighting& sighting) {
  const Step& step = sighting.step;
  Puzzle loosened{sighting.source.puzzle.geometry, sighting.board.digits()};
  const Candidate effect = step.eliminations.empty() ? step.placements.front() : step.eliminations.front();
  const Digit wrong = step.eliminations.empty() ? effect.digit % sighting.board.size() + 1 : effect.digit;
  for (std::size_t cell = 0; cell < loosened.givens.size(); ++cell) {
    loosened.givens[cell] = kBlank;
    loosened.givens[effect.cell] = wrong;
    const solve::Result result = solve::solve(loosened);
    if (!result.solutions.empty()) return result.solutions.front();
  }
  return std::nullopt;
}

/// The position with just the candidates put back that `rival` needs.
Board admitting(const Sighting& sighting, const Digits& rival) {
  const Board& board = sighting.board;
  Puzzle shared{sighting.source.puzzle.geometry, board.digits()};
  for (std::size_t cell = 0; cell < rival.size(); ++cell) {
    if (shared.givens[cell] != rival[cell]) shared.givens[cell] = kBlank;
  }
  Board wider(shared);
  for (std::size_t cell = 0; cell < rival.size(); ++cell) {
    for (const Digit digit : wider.candidates(cell) - board.candidates(cell)) {
      if (digit != rival[cell] && digit != board.digits()[cell])
        wider.eliminate({static_cast<Cell>(cell), digit});
    }
  }
  return wider;
}

/// The same position with a cage on one cell, whose sum no exchange of digits could keep.
Board with_cage_on(const Sighting& sighting, Cell caged) {
  const Kind kind{.size = sighting.board.size(), .variant = testing::kKiller};
  Board board({testing::killer_geometry(kind, {{sighting.source.solution[caged], {caged}}}),
               sighting.board.digits()});
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    for (const Digit digit : board.candidates(cell) - sighting.board.candidates(cell))
      board.eliminate({static_cast<Cell>(cell), digit});
  }
  return board;
}

const std::vector<Cell>& deadly_cells(const Step& step) {
  return std::get<DeadlyPattern>(step.evidence).cells;
}

class EachTechnique : public ::testing::TestWithParam<Example> {};

TEST_P(EachTechnique, Fires) {
  const auto sighting = sight(GetParam());
  ASSERT_TRUE(sighting);
  EXPECT_TRUE(agrees_with(sighting->step, sighting->source.solution));
  EXPECT_THAT(explain::diagram_of(sighting->board, sighting->step).grounds.candidates,
              ::testing::Not(IsEmpty()));
  EXPECT_TRUE(can_occur(GetParam().technique, sighting->source.puzzle.kind()));
}

TEST_P(EachTechnique, HoldsBackWhereThePatternIsSpoilt) {
  const Technique technique = GetParam().technique;
  const auto sighting = sight(GetParam());
  ASSERT_TRUE(sighting);
  if (assumes_one_solution(technique)) {
    for (const Step& step :
         steps_of(technique, with_cage_on(*sighting, deadly_cells(sighting->step).front()))) {
      EXPECT_NE(deadly_cells(step), deadly_cells(sighting->step));
    }
    return;
  }
  const auto rival = counterexample(*sighting);
  ASSERT_TRUE(rival);
  ASSERT_FALSE(agrees_with(sighting->step, *rival));
  for (const Step& step : steps_of(technique, admitting(*sighting, *rival))) {
    EXPECT_TRUE(agrees_with(step, *rival));
  }
}

std::string example_name(const ::testing::TestParamInfo<Example>& info) {
  std::string name(name_of(info.param.technique));
  std::ranges::replace(name, '-', '_');
  return info.param.type == 0 ? name : name + "_type_" + std::to_string(info.param.type);
}

INSTANTIATE_TEST_SUITE_P(Ladder, EachTechnique, ::testing::ValuesIn(all_examples()), example_name);

TEST(Ladder, HasARowAndAnExampleForEveryTechnique) {
  std::set<Technique> on_ladder;
  for (const Rung& rung : ladder({.variant = testing::kKiller})) on_ladder.insert(rung.technique);
  EXPECT_THAT(on_ladder, ::testing::IsSubsetOf(rules::techniques()));
  EXPECT_EQ(on_ladder.size(), 47U);

  for (const Example& example : all_examples()) on_ladder.erase(example.technique);
  EXPECT_THAT(on_ladder, ElementsAre(killer::kCageCombination, killer::kInniesAndOuties, kPincer, kTrial));
}

/// A ceiling leaves out the rows above it, which is right only if none of them comes before one below.
TEST(Ladder, TriesItsFindersInRisingOrder) {
  for (const Variant* variant : rules::variants()) {
    Rung last;
    for (const Rung& rung : ladder({.variant = variant})) {
      if (rung.find == last.find || rung.find == nullptr) continue;
      EXPECT_GE(rung.ratings.low, last.ratings.low) << name_of(rung.technique);
      last = rung;
    }
  }
}

TEST(Ladder, KnowsWhatCannotOccur) {
  EXPECT_FALSE(can_occur(kXWing, {.size = 4}));
  EXPECT_FALSE(can_occur(kJellyfish, {.size = 6}));
  EXPECT_FALSE(can_occur(killer::kCageCombination, {}));
  EXPECT_FALSE(can_occur(kBug, {.variant = testing::kKiller}));
  EXPECT_FALSE(can_occur(kDirectClaiming, {}));
  EXPECT_TRUE(can_occur(kXWing, {.size = 6}));
  EXPECT_TRUE(can_occur(killer::kInniesAndOuties, {.variant = testing::kKiller}));
}

TEST(Singles, NameTheDigitsThatForceThem) {
  const Board board({plain_geometry({.size = 4}), from_line("..1."
                                                            "...."
                                                            "1..."
                                                            "....")});
  const Step step = steps_of(kHiddenSingle, board).at(0);
  EXPECT_EQ(step.rating, Rating{12});
  EXPECT_THAT(step.placements, ElementsAre(Candidate{5, 1}));
  EXPECT_EQ(std::get<HiddenSingle>(step.evidence).house, 0);
  EXPECT_THAT(std::get<HiddenSingle>(step.evidence).blockers, ElementsAre(Candidate{2, 1}, Candidate{8, 1}));
}

/// In a grid of nothing but candidates, leaves `digits` in the cells.
Board with_only(const Kind& kind, const std::vector<Cell>& cells, DigitSet digits) {
  const GeometryPtr geometry = plain_geometry(kind);
  Board board({geometry, Digits(geometry->cell_count())});
  for (const Cell cell : cells) {
    for (const Digit digit : geometry->all_digits() - digits)
      board.eliminate({static_cast<Cell>(cell), digit});
  }
  return board;
}

TEST(UniqueRectangle, NeedsTwoCornersInEveryHouseThatItTouches) {
  const auto rectangles = [](const Variant* variant, const std::vector<Cell>& three_corners) {
    const Board board = with_only({.variant = variant}, three_corners, DigitSet::up_to(2));
    return std::ranges::count(steps_of(kUniqueRectangle, board), 1, type_of);
  };
  EXPECT_EQ(rectangles(&classic_variant(), {0, 3, 9}), 1);
  EXPECT_EQ(rectangles(&classic_variant(), {0, 3, 27}), 0) << "four boxes";
  EXPECT_EQ(rectangles(testing::kX, {0, 3, 9}), 0) << "one corner on a diagonal";
  EXPECT_EQ(rectangles(testing::kX, {2, 3, 11}), 1);
  EXPECT_EQ(rectangles(testing::kWindoku, {0, 3, 9}), 0) << "one corner in a window";
}

}  // namespace
}  // namespace gridpress::logic
