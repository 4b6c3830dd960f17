// Futoshiki, greater-than and thermo sudoku: what their puzzles look like, and Unequal's game ids.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <utility>

#include "formats/reading.h"
#include "generate/batches.h"
#include "generate/marks.h"
#include "grid/boards.h"
#include "rules/rising/rising.h"
#include "rules/rising/thermometers.h"
#include "solve/propagation/deduction.h"
#include "solve/solver.h"
#include "support/naive_puzzle.h"
#include "support/naive_solver.h"
#include "support/scratch.h"

namespace gridpress::rising {
namespace {

using logic::Level;
using ::testing::HasSubstr;

TEST(Thermometers, RiseAndNeitherCrossNorShareACell) {
  Rng rng(1);
  for (int round = 0; round < 200; ++round) {
    const int size = round % 2 == 0 ? 6 : 9;
    const GeometryPtr board = plain_geometry({size, Boxes::Wide, &thermo()});
    const Digits solution = solve::random_grid(board, rng).value();
    // In half cells. Two diagonal steps cross where they share their middle.
    std::set<Position> passed;
    for (const std::vector<Cell>& cells : random_thermometers(*board, solution, rng)) {
      ASSERT_GE(cells.size(), 3U);
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Position at = board->position(cells[i]);
        ASSERT_TRUE(passed.insert({2 * at.row, 2 * at.column}).second);
        if (i == 0) continue;
        const Position before = board->position(cells[i - 1]);
        ASSERT_EQ(std::max(std::abs(at.row - before.row), std::abs(at.column - before.column)), 1);
        ASSERT_TRUE(passed.insert({at.row + before.row, at.column + before.column}).second);
        ASSERT_LT(solution[cells[i - 1]], solution[cells[i]]);
      }
    }
    EXPECT_FALSE(passed.empty());
  }
}

TEST(Signs, StayInsideTheBoxesAndNeverJoinTwoGivens) {
  for (const Level level : {Level::Beginner, Level::Hard}) {
    for (const auto& made :
         testing::batch_of({.kind = {6, Boxes::Wide, &greater_than()}, .level = level}, 10)) {
      const auto& [geometry, givens] = made.puzzle;
      for (const auto& [rule, value, cells] : geometry->constraints()) {
        EXPECT_EQ(geometry->block_of(cells[0]), geometry->block_of(cells[1]));
        EXPECT_TRUE(givens[cells[0]] == kBlank || givens[cells[1]] == kBlank);
      }
    }
  }
}

TEST(Signs, AreDugUntilSinglesNeedThemAll) {
  Rng rng(1);
  for (const auto& [puzzle, solution, grade] :
       testing::batch_of({.kind = {5, Boxes::Wide, &futoshiki()}, .level = Level::Medium}, 10)) {
    const std::vector<int> marks = generate::telling_marks(puzzle, rng);
    for (const int mark : marks) {
      std::vector<int> others = marks;
      std::erase(others, mark);
      const Puzzle fewer = generate::with_marks(puzzle, others);
      EXPECT_TRUE(solve::count_solutions(fewer, 2) == 2 ||
                  logic::grade(fewer, solution).tier > logic::Tier::Singles);
    }
  }
}

TEST(Signs, AreDugForAnyRatingOrNumberOfGivens) {
  const Kind kind{5, Boxes::Wide, &futoshiki()};
  for (const int clues : {0, 24}) {
    const Puzzle puzzle =
        testing::batch_of({.kind = kind, .clues = Range<int>{clues, clues}}, 1).at(0).puzzle;
    EXPECT_EQ(puzzle.clue_count(), clues);
    EXPECT_FALSE(puzzle.geometry->constraints().empty());
    EXPECT_EQ(testing::naive_solutions(testing::naive(puzzle)).size(), 1U);
  }
  for (const int tenths : {11, 23, 27, 40}) {
    const auto made =
        testing::batch_of({.kind = kind, .rating = Range<logic::Rating>{{tenths}, {tenths}}}, 1).at(0);
    EXPECT_EQ(made.grade.rating.tenths, tenths);
    EXPECT_LT(made.puzzle.geometry->constraints().size(), 30U);
  }
}

TEST(Deduction, ProvesOneSolutionOnlyWhereTheNaiveSolverFindsOne) {
  Rng rng(1);
  std::set<bool> answers;
  const GeometryPtr board = plain_geometry({4, Boxes::Wide, &futoshiki()});
  for (int round = 0; round < 300; ++round) {
    const Digits solution = solve::random_grid(board, rng).value();
    std::vector<Constraint> signs = sign_rule().propose(*board, solution, rng);
    rng.shuffle(signs);
    signs.resize(rng.between(4, 12));
    const Puzzle puzzle{with_constraints(*board, signs), Digits(16)};
    solve::Deduction deduction(*puzzle.geometry, *board, solve::Toolbox::Singles);
    for (int index = 0; index < std::ssize(signs); ++index) deduction.show(index);
    deduction.settle();
    const bool is_unique = testing::naive_solutions(testing::naive(puzzle)).size() == 1;
    EXPECT_EQ(deduction.leads_only_to(solution, 1000), is_unique);
    EXPECT_EQ(deduction.leads_only_to(solution, 0), deduction.is_finished());
    answers.insert(is_unique);
  }
  EXPECT_EQ(answers.size(), 2U);
}

TEST(Unequal, LettersPointFromTheGreaterCell) {
  const testing::FileContents read = testing::read_all("4:0R,0,0,3D,0U,0,0,0,0,0,0,0,0,0L,0,0,");
  ASSERT_EQ(read.errors, "");
  const Puzzle& puzzle = read.found.at(0).record.puzzle;
  EXPECT_EQ(puzzle.kind().variant, &futoshiki());
  EXPECT_EQ(to_line(puzzle.givens), "...3............");
  std::vector<std::vector<Cell>> signs;
  for (const Constraint& sign : puzzle.geometry->constraints()) signs.push_back(sign.cells);
  EXPECT_EQ(signs, (std::vector<std::vector<Cell>>{{0, 4}, {1, 0}, {7, 3}, {12, 13}}));
}

TEST(Unequal, NamesWhatItCannotRead) {
  for (const auto& [id, cause] :
       {std::pair{"4a:0,0RD,0DL,0,0,0UR,0UL,1,0D,0,0,0D,0U,0,0,0U,", "Adjacent mode"},
        {"4:0,0,0,0,1,0,2,0,2,0,0,0,3,2,1,0,", "no signs"},
        {"3:0D,0,0,0,0,0,0,0,2L,", "size 3"},
        {"10:0D,0,", "size 10"},
        {"4:0D,0,0,", "3 cells for a 4×4 grid"},
        {"4:0,0,0,0R,0,0,0,0,0,0,0,0,0,0,0,0,", "broken at r1c4"},
        {"4:0R,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", "broken at r1c2"},
        {"4:0R,0,,0,0,0,0,0,0,0,0,0,0,0,0,0,", "broken at r1c3"},
        {"4:0R,0,0,0,11,0,0,0,0,0,0,0,0,0,0,0,", "broken at r2c1"}}) {
    EXPECT_THAT(testing::read_all(id).errors, ::testing::AllOf(HasSubstr("f:1"), HasSubstr(cause)));
  }
}

TEST(Unequal, FreshPuzzlesAreSolvedAndOurLevelsRiseWithTheirs) {
  constexpr int kCount = 25;
  const testing::Scratch scratch;
  int gentler = 0;
  for (const char level : {'e', 'k', 'x', 'r'}) {
    const testing::Outcome made =
        scratch.run(fmt::format("PATH=$PATH:/usr/games sgt-unequal --generate {} '5d{}#1'", kCount, level));
    const testing::FileContents contents = testing::read_all(made.out);
    ASSERT_EQ(std::ssize(contents.found), kCount) << made.err << contents.errors;
    int levels = 0;
    for (const formats::Found& found : contents.found) {
      const Puzzle& puzzle = found.record.puzzle;
      const solve::Result result = solve::solve(puzzle);
      ASSERT_EQ(result.status, solve::Status::Unique);
      EXPECT_THAT(testing::naive_solutions(testing::naive(puzzle)),
                  ::testing::ElementsAre(to_line(result.solutions[0])));
      levels += static_cast<int>(logic::grade(puzzle, result.solutions[0]).level);
    }
    EXPECT_GT(levels, std::exchange(gentler, levels)) << level;
  }
}

}  // namespace
}  // namespace gridpress::rising
