#include "rules/calcudoku/calcudoku.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "formats/reading.h"
#include "generate/batches.h"
#include "generate/refusals.h"
#include "logic/checks.h"
#include "logic/grading/levels.h"
#include "logic/grading/path.h"
#include "rules/calcudoku/techniques.h"
#include "support/naive_puzzle.h"
#include "support/scratch.h"

namespace gridpress::calcudoku {
namespace {

using logic::Level;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

generate::Recipe calcudoku_recipe(int size, Level level, const std::vector<Operation>& operations = {}) {
  generate::Recipe recipe{.kind = {.size = size, .variant = &variant()}, .level = level};
  for (const Operation operation : operations) recipe.only_rules.push_back(&rule_of(operation));
  return recipe;
}

std::string refusal_text(const generate::Recipe& recipe) {
  const std::vector<Diagnostic> refusals = generate::refusals(recipe, 1);
  return refusals.empty() ? "" : refusals.front().cause;
}

std::set<Operation> signs_in(const Puzzle& puzzle) {
  std::set<Operation> signs;
  for (const Constraint& cage : puzzle.geometry->constraints()) {
    if (cage.cells.size() > 1) signs.insert(operation_of(*cage.rule).value());
  }
  return signs;
}

void expect_sound(const logic::GradedPuzzle& made, Level level) {
  EXPECT_EQ(made.grade.level, level);
  EXPECT_EQ(made.puzzle.clue_count(), 0);
  EXPECT_THAT(testing::naive_solutions(testing::naive(made.puzzle)), ElementsAre(to_line(made.solution)));
  const Geometry& geometry = *made.puzzle.geometry;
  for (int cell = 0; cell < geometry.cell_count(); ++cell)
    EXPECT_EQ(geometry.constraints_at(cell).size(), 1U);
  for (const logic::Step& step : logic::solution_path(made.puzzle, made.solution)) {
    EXPECT_TRUE(logic::agrees_with(step, made.solution)) << name_of(step.technique);
    EXPECT_NE(step.technique, logic::kTrial);
  }
}

TEST(Calcudoku, HasAllOperationsAndFewLoneCellsAtEverySizeAndLevel) {
  for (const int size : variant().sizes) {
    for (const logic::Promise& promise : logic::promises({.size = size, .variant = &variant()})) {
      SCOPED_TRACE(fmt::format("{} {}", size, name_of(promise.level)));
      const logic::GradedPuzzle made = testing::batch_of(calcudoku_recipe(size, promise.level), 1).at(0);
      expect_sound(made, promise.level);
      EXPECT_GE(signs_in(made.puzzle).size(), size > 3 ? 4U : 2U);
      const auto is_lone = [](const Constraint& cage) { return cage.cells.size() == 1; };
      EXPECT_LE(std::ranges::count_if(made.puzzle.geometry->constraints(), is_lone),
                promise.level < Level::Medium ? (size * size + 8) / 7 : 3);
    }
  }
}

TEST(Calcudoku, KeepsToAnyOperationsOrRefusesThem) {
  int refused = 0;
  for (unsigned subset = 1; subset < 16; ++subset) {
    std::vector<Operation> operations;
    for (const int index : logic::Bits{subset}) operations.push_back(kOperations[index]);
    for (const int size : {3, 4, 7}) {
      for (const Level level : {Level::Beginner, Level::Easy, Level::Medium}) {
        SCOPED_TRACE(fmt::format("{} {} {}", subset, size, name_of(level)));
        const generate::Recipe recipe = calcudoku_recipe(size, level, operations);
        if (!refusal_text(recipe).empty()) {
          ++refused;
          continue;
        }
        const logic::GradedPuzzle made = testing::batch_of(recipe, 1).at(0);
        expect_sound(made, level);
        EXPECT_THAT(signs_in(made.puzzle), ::testing::IsSubsetOf(operations));
      }
    }
  }
  EXPECT_EQ(refused, 18);
}

TEST(Calcudoku, RefusesWithTheReason) {
  EXPECT_THAT(refusal_text(calcudoku_recipe(3, Level::Hard)), HasSubstr("so small a grid"));
  EXPECT_THAT(refusal_text(calcudoku_recipe(9, Level::Beginner, {Operation::Divide})),
              HasSubstr("no 9×9 calcudokus that only divide: so few digits divide each other"));
  generate::Recipe recipe = calcudoku_recipe(6, Level::Easy, {Operation::Add});
  recipe.grading = generate::Grading::Clues;
  EXPECT_THAT(refusal_text(recipe), HasSubstr("no givens"));
  EXPECT_THAT(refusal_text({.level = Level::Easy, .only_rules = recipe.only_rules}),
              HasSubstr("no effect on classic"));
  EXPECT_THAT(refusal_text({.kind = recipe.kind, .require = logic::kPointing}), HasSubstr("needs pointing"));
}

TEST(Calcudoku, CanRequireEachOfItsTechniques) {
  for (const logic::Technique technique : {kCageFactors, kTargetCombination, kCageAndLine, kLineTotal}) {
    const generate::Recipe recipe{.kind = {.size = 5, .variant = &variant()}, .require = technique};
    EXPECT_EQ(testing::batch_of(recipe, 1).at(0).grade.technique, technique);
  }
}

TEST(Calcudoku, NamesTheBrokenConstraintOfARecord) {
  const auto errors_of = [](const std::string& constraints) {
    return testing::read_all(
               R"({"format":1,"size":3,"variant":"calcudoku","puzzle":".........","constraints":[)" +
               constraints + "]}")
        .errors;
  };
  const std::string first = R"({"rule":"sum","cells":[0,1],"value":3},)";
  EXPECT_EQ(errors_of(first + R"({"rule":"quotient","cells":[2,5],"value":3})"), "");
  EXPECT_THAT(errors_of(first + R"({"rule":"product","cells":[1,2],"value":6})"),
              HasSubstr("constraint 2 overlaps the cage at r1c1 in cell 1 (r1c2)"));
  EXPECT_THAT(errors_of(first + R"({"rule":"product","cells":[3,4],"value":4})"),
              HasSubstr("constraint 2 (at r2c1) has the product 4, which its 2 cells cannot make"));
  EXPECT_THAT(errors_of(R"({"rule":"difference","cells":[0,1,2],"value":1})"),
              HasSubstr("constraint 1 has 3 cells"));
  EXPECT_THAT(errors_of(R"({"rule":"sum","cells":[0,1],"value":4294967299})"), HasSubstr("constraint 1"));
}

TEST(Calcudoku, AGridOfThreeIsReadOnlyUnderItsTags) {
  const std::string rows = "+-------+\n| . . . |\n| . 2 . |\n| . . . |\n+-------+\n";
  const std::string tags = R"(# variant=calcudoku constraints=[{"rule":"sum","cells":[0,1],"value":3}])"
                           "\n";
  EXPECT_THAT(testing::read_all(tags + rows + '\n' + tags + rows).puzzles,
              ElementsAre("....2....", "....2...."));
  EXPECT_THAT(testing::read_all(rows).errors, HasSubstr("which no puzzle has"));
}

TEST(Keen, IdsAndSavedGamesAreRead) {
  const std::string id = "_a_6ac_a_a3,m6a5d2s1s1m3d2";
  for (const std::string& text : {"4:" + id, "\"4dn:" + id + '"',
                                  "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Keen\n"
                                  "CPARAMS :3:4dn\nDESC    :26:" +
                                      id}) {
    const testing::FileContents contents = testing::read_all(text);
    ASSERT_EQ(contents.found.size(), 1U) << contents.errors;
    const Puzzle& puzzle = contents.found[0].record.puzzle;
    EXPECT_EQ(puzzle.geometry->constraints().size(), 7U);
    EXPECT_EQ(solve::solve(puzzle).status, solve::Status::Unique);
  }
  EXPECT_THAT(testing::read_all("5:" + id).errors, HasSubstr("broken in its outlines"));
  EXPECT_THAT(testing::read_all("4:" + id + "a3").errors, HasSubstr("broken in its targets"));
  EXPECT_THAT(testing::read_all("4:_a_6ac_a_a3,m6").errors, HasSubstr("broken in its targets"));
  EXPECT_THAT(testing::read_all("12:" + id).errors, HasSubstr("3 to 9"));
}

TEST(Keen, FreshPuzzlesAreSolvedAndOurLevelsRiseWithTheirs) {
  constexpr int kCount = 25;
  const testing::Scratch scratch;
  int gentler = 0;
  for (const char level : {'e', 'n', 'h', 'x'}) {
    const testing::Outcome made =
        scratch.run(fmt::format("PATH=$PATH:/usr/games sgt-keen --generate {} '6d{}#1'", kCount, level));
    const testing::FileContents contents = testing::read_all(made.out);
    ASSERT_EQ(std::ssize(contents.found), kCount) << made.err << contents.errors;
    int levels = 0;
    for (const formats::Found& found : contents.found) {
      const solve::Result result = solve::solve(found.record.puzzle);
      ASSERT_EQ(result.status, solve::Status::Unique);
      EXPECT_THAT(testing::naive_solutions(testing::naive(found.record.puzzle)),
                  ElementsAre(to_line(result.solutions[0])));
      levels += static_cast<int>(logic::grade(found.record.puzzle, result.solutions[0]).level);
    }
    EXPECT_GT(levels, std::exchange(gentler, levels)) << level;
  }
}

}  // namespace
}  // namespace gridpress::calcudoku
