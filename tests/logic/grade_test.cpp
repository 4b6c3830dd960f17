#include "logic/grading/grade.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "checks.h"
#include "examples.h"
#include "generate/generator.h"
#include "grid/transform.h"
#include "logic/grading/ladder.h"
#include "logic/grading/levels.h"
#include "logic/grading/openings.h"
#include "logic/grading/path.h"
#include "support/variants.h"

namespace gridpress::logic {
namespace {

std::vector<GradedPuzzle> random_minimal(const Kind& kind, int count) {
  Rng rng(7);
  std::vector<GradedPuzzle> puzzles;
  const GeometryPtr geometry = plain_geometry(kind);
  while (count-- > 0) puzzles.push_back(graded(dug({geometry, *solve::random_grid(geometry, rng)}, rng)));
  return puzzles;
}

/// By the definition: the techniques up to the tier, in steps on a board, finish the puzzle.
bool finishes(const Puzzle& puzzle, Tier tier) {
  StepFinder finder;
  finder.top_tier = tier;
  Board board(puzzle);
  for (Steps steps = finder.easiest_steps(board); !steps.empty(); steps = finder.easiest_steps(board)) {
    for (const Step& step : steps) board.apply(step);
  }
  return board.is_solved();
}

TEST(Grade, NamesTheHardestStep) {
  for (const Example& example : kHardestSteps) {
    const Grade grade = graded(example.givens).grade;
    EXPECT_EQ(name_of(grade.technique), name_of(example.technique));
    EXPECT_EQ(grade.rating.tenths, example.rating.tenths) << name_of(example.technique);
    EXPECT_EQ(name_of(grade.tier), name_of(example.tier)) << name_of(example.technique);
  }
}

TEST(Grade, HasTheSmallestTierThatFinishes) {
  for (const Kind kind : {Kind{6, Boxes::Tall}, Kind{9}}) {
    for (const auto& [puzzle, solution, grade] : random_minimal(kind, 150)) {
      EXPECT_TRUE(finishes(puzzle, grade.tier));
      if (grade.tier == Tier::NakedSingles) continue;
      EXPECT_FALSE(finishes(puzzle, static_cast<Tier>(static_cast<int>(grade.tier) - 1)))
          << to_line(puzzle.givens);
    }
  }
}

TEST(Grade, IsThatOfTheSolutionPath) {
  for (const auto& [puzzle, solution, grade] : random_minimal({}, 200)) {
    const Steps path = solution_path(puzzle, solution);
    Board board(puzzle);
    for (const Step& step : path) board.apply(step);
    EXPECT_EQ(board.digits(), solution);
    EXPECT_EQ(hardest_step(path).rating, grade.rating) << to_line(puzzle.givens);
    EXPECT_EQ(hardest_step(path).technique, grade.technique) << to_line(puzzle.givens);
  }
}

TEST(Grade, IsTheSameForEveryDisguise) {
  Rng rng(1);
  std::vector<GradedPuzzle> puzzles = random_minimal({.variant = testing::kX}, 10);
  for (const Example& example : kHardestSteps) puzzles.push_back(graded(example.givens));
  for (const GradedPuzzle& source : puzzles) {
    for (int copy = 0; copy < 3; ++copy) {
      const Transform move = random_transform(*source.puzzle.geometry, rng);
      EXPECT_EQ(grade(transformed(source.puzzle, move), transformed(source.solution, move)), source.grade);
    }
  }
}

TEST(Grade, StopsAtACeilingAndOnlyThere) {
  for (const Example& example : kHardestSteps) {
    const GradedPuzzle source = graded(example.givens);
    EXPECT_EQ(grade_up_to(source.puzzle, source.solution, example.rating), source.grade);
    EXPECT_FALSE(grade_up_to(source.puzzle, source.solution, {example.rating.tenths - 1}));
  }
}

TEST(Grade, RefusesAnotherPuzzlesSolution) {
  const GradedPuzzle source = graded(kHardestSteps[0].givens);
  EXPECT_THROW(grade(source.puzzle, graded(kHardestSteps[1].givens).solution), std::logic_error);
}

TEST(Grade, OfAFullGridIsTheLowest) {
  const Grade grade = graded("1234341221434321").grade;
  EXPECT_EQ(grade, (Grade{Level::Beginner, Tier::NakedSingles, {10}, kLastCell, 0}));
}

TEST(Grade, OfTheHardestKnownPuzzlesIsALowerBound) {
  // Arto Inkala's of 2012, Easter Monster and Golden Nugget.
  for (const char* givens :
       {"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."}) {
    const GradedPuzzle source = graded(givens);
    EXPECT_EQ(source.grade.tier, Tier::Beyond);
    EXPECT_EQ(source.grade.technique, kTrial);
    EXPECT_GE(source.grade.rating, Rating{90});
    EXPECT_FALSE(grade_up_to(source.puzzle, source.solution, {110}));
    const Steps path = solution_path(source.puzzle, source.solution);
    EXPECT_EQ(hardest_step(path).technique, kTrial);
    for (const Step& step : path) EXPECT_TRUE(agrees_with(step, source.solution));
  }
}

TEST(Levels, GiveEveryPuzzleExactlyOne) {
  for (const Kind kind : {Kind{4}, Kind{6}, Kind{9}, Kind{16}, Kind{7, Boxes::Wide, testing::kJigsaw}}) {
    const std::vector<Promise> all = promises(kind);
    for (int clues = 0; clues <= kind.size * kind.size; ++clues) {
      for (int tenths = 10; tenths <= 100; ++tenths) {
        const auto tier = static_cast<Tier>(tenths % kNames<Tier>.size());
        const auto is_kept = [&](const Promise& promise) {
          return promise.is_kept_by(clues, {tenths}, tier);
        };
        ASSERT_EQ(std::ranges::count_if(all, is_kept), 1);
      }
    }
  }
}

TEST(Levels, ChangeAtTheirBorders) {
  EXPECT_EQ(level_of({4}, 12, {10}, Tier::NakedSingles), Level::Beginner);
  EXPECT_EQ(level_of({4}, 6, {12}, Tier::NakedSingles), Level::Hard);
  EXPECT_EQ(level_of({4}, 5, {12}, Tier::NakedSingles), Level::Expert);
  EXPECT_EQ(level_of({6}, 22, {12}, Tier::NakedSingles), Level::Beginner);
  EXPECT_EQ(level_of({6}, 21, {12}, Tier::NakedSingles), Level::Easy);
  EXPECT_EQ(level_of({6}, 17, {12}, Tier::NakedSingles), Level::Medium);
  EXPECT_EQ(level_of({6}, 22, {12}, Tier::Singles), Level::Hard);
  EXPECT_EQ(level_of({6}, 10, {17}, Tier::LockedCandidates), Level::Expert);
  EXPECT_EQ(level_of({9}, 41, {12}, Tier::Singles), Level::Beginner);
  EXPECT_EQ(level_of({9}, 40, {12}, Tier::Singles), Level::Easy);
  EXPECT_EQ(level_of({9}, 45, {23}, Tier::Singles), Level::Medium);
  EXPECT_EQ(level_of({9}, 25, {38}, Tier::Patterns), Level::Hard);
  EXPECT_EQ(level_of({9}, 25, {64}, Tier::Patterns), Level::Expert);
  EXPECT_EQ(level_of({9}, 25, {65}, Tier::Chains), Level::Extreme);
}

double median_minutes(const Kind& kind, Level level) {
  std::vector<double> minutes;
  generate::Recipe recipe;
  recipe.kind = kind;
  recipe.level = level;
  generate::Generator(1).make(recipe, 0, 31, {}, [&](const GradedPuzzle& made) {
    minutes.push_back(made.grade.minutes);
    return true;
  });
  std::ranges::sort(minutes);
  return minutes[minutes.size() / 2];
}

TEST(Minutes, RiseFromLevelToLevel) {
  for (const int size : {6, 9}) {
    double gentler = 0;
    for (const Promise& promise : promises({size})) {
      const double median = median_minutes({size}, promise.level);
      EXPECT_GT(median, gentler) << size << ' ' << name_of(promise.level);
      gentler = median;
    }
  }
}

TEST(Minutes, GrowWithTheBoard) {
  EXPECT_GT(median_minutes({9}, Level::Easy), median_minutes({6}, Level::Easy));
  EXPECT_GT(median_minutes({16}, Level::Easy), 3 * median_minutes({9}, Level::Easy));
}

TEST(Openings, CountWhatIsOpenAtOnce) {
  // The other two 1s are hidden singles, and nothing follows from them.
  const Openings found = openings({plain_geometry({.size = 4}), from_line("..1."
                                                                          "...."
                                                                          "1..."
                                                                          "....")});
  EXPECT_EQ(found.singles, 2);
  EXPECT_EQ(found.naked_singles, 0);
  EXPECT_EQ(found.rounds, 1);

  const Openings last = openings({plain_geometry({.size = 4}), from_line(".234341221434.21")});
  EXPECT_EQ(last.naked_singles, 2);
  EXPECT_EQ(last.rounds, 1);
}

TEST(SolutionPath, LeavesOutAWingThatAnEarlierStepHasCollapsed) {
  const GradedPuzzle made = graded(
      {plain_geometry({}),
       from_line("8..56.4...7....5...2.3.8.6..8...2...4...1...3...6...8..1.4.6.5...8....2...5.29..1")});
  const Steps path = solution_path(made.puzzle, made.solution);
  Board board(made.puzzle);
  int wings = 0;
  for (const Step& step : path) {
    if (step.technique == kXyWing || step.technique == kXyzWing) {
      ++wings;
      for (const Cell wing : std::get<HingedWing>(step.evidence).wings)
        EXPECT_EQ(board.candidates(wing).size(), 2);
    }
    board.apply(step);
  }
  EXPECT_GT(wings, 0);
  EXPECT_EQ(hardest_step(path).technique, made.grade.technique);
}

}  // namespace
}  // namespace gridpress::logic
