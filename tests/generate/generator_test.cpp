#include "generate/generator.h"

#include <gmock/gmock.h>

#include <atomic>
#include <set>

#include "generate/batches.h"
#include "grid/canonical.h"
#include "grid/transform.h"
#include "support/naive_puzzle.h"

namespace gridpress::generate {
namespace {

using logic::Level;
using logic::Technique;
using ::testing::AllOf;
using testing::batch_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::lines_of;

/// Of 4×4 with four clues and mirror symmetry.
constexpr int kMirroredPuzzles = 960;

void expect_sound(const logic::GradedPuzzle& graded) {
  EXPECT_THAT(testing::naive_solutions(testing::naive(graded.puzzle)), ElementsAre(to_line(graded.solution)));
  EXPECT_EQ(graded.grade, logic::grade(graded.puzzle, graded.solution));
}

bool is_symmetric(const Puzzle& puzzle, Symmetry symmetry) {
  const int last = puzzle.geometry->span() - 1;
  const auto is_given = [&](int row, int column) {
    return puzzle.givens[puzzle.geometry->cell_at({row, column}).value()] != kBlank;
  };
  const bool is_full = symmetry == Symmetry::Full;
  for (int cell = 0; cell < puzzle.geometry->cell_count(); ++cell) {
    const auto [row, column] = puzzle.geometry->position(cell);
    const bool given = is_given(row, column);
    if ((is_full || symmetry == Symmetry::Rotational) && given != is_given(last - row, last - column))
      return false;
    if ((is_full || symmetry == Symmetry::Mirror) && given != is_given(row, last - column)) return false;
    if ((is_full || symmetry == Symmetry::Diagonal) && given != is_given(column, row)) return false;
  }
  return true;
}

TEST(Generator, MakesEveryLevelAtEverySize) {
  for (const Kind kind :
       {Kind{4}, {6}, {6, Boxes::Tall}, {8}, {8, Boxes::Tall}, {9}, {10}, {12, Boxes::Tall}, {16}}) {
    for (const Level level :
         {Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme}) {
      if (kind.size == 4 && level == Level::Extreme) continue;
      for (const logic::GradedPuzzle& graded :
           batch_of({.kind = kind, .level = level}, kind.size <= 9 ? 5 : 1)) {
        SCOPED_TRACE(to_line(graded.puzzle.givens));
        EXPECT_EQ(graded.puzzle.kind(), kind);
        EXPECT_EQ(graded.grade.level, level);
        EXPECT_LE(graded.grade.rating.tenths, 74);
        EXPECT_TRUE(kind.size <= 6 || is_symmetric(graded.puzzle, Symmetry::Rotational));
        expect_sound(graded);
      }
    }
  }
}

TEST(Generator, Makes25x25ByLogic) {
  for (const Level level : {Level::Easy, Level::Medium}) {
    const logic::GradedPuzzle graded = batch_of({.kind = {25}, .level = level}, 1).at(0);
    EXPECT_EQ(graded.grade.level, level);
    expect_sound(graded);
  }
}

TEST(Generator, MeetsTheLevelsClueCounts) {
  struct Row {
    int size;
    Level level;
    Range<int> clues;
  };
  for (const Row& row : std::vector<Row>{{4, Level::Beginner, {12, 12}},
                                         {4, Level::Easy, {10, 10}},
                                         {4, Level::Medium, {8, 8}},
                                         {4, Level::Hard, {6, 6}},
                                         {4, Level::Expert, {4, 4}},
                                         {6, Level::Beginner, {24, 24}},
                                         {6, Level::Easy, {20, 20}},
                                         {6, Level::Medium, {16, 16}},
                                         {6, Level::Hard, {12, 12}},
                                         {9, Level::Beginner, {42, 46}},
                                         {9, Level::Easy, {34, 38}},
                                         {9, Level::Medium, {26, 32}}}) {
    std::set<int> counts;
    for (const auto& graded : batch_of({.kind = {row.size}, .level = row.level}, 200)) {
      counts.insert(graded.puzzle.clue_count());
    }
    EXPECT_EQ((Range<int>{*counts.begin(), *counts.rbegin()}), row.clues) << row.size << name_of(row.level);
  }
}

TEST(Generator, LeavesNoSpareClueInExpert6x6) {
  for (logic::GradedPuzzle& graded : batch_of({.kind = {6}, .level = Level::Expert}, 10)) {
    for (Digit& given : graded.puzzle.givens) {
      if (given == kBlank) continue;
      const Digit digit = std::exchange(given, kBlank);
      EXPECT_EQ(testing::naive_solutions(testing::naive(graded.puzzle)).size(), 2);
      given = digit;
    }
  }
}

TEST(Generator, KeepsEachSymmetry) {
  for (const Symmetry symmetry :
       {Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::Full}) {
    for (const int size : {4, 6, 9, 10}) {
      for (const auto& graded : batch_of({.kind = {size}, .level = Level::Medium, .symmetry = symmetry}, 5)) {
        EXPECT_TRUE(is_symmetric(graded.puzzle, symmetry)) << to_line(graded.puzzle.givens);
        expect_sound(graded);
      }
    }
  }
}

TEST(Generator, DropsTheDefaultSymmetryForAClueCountThatItRulesOut) {
  for (const auto& graded : batch_of({.kind = {8}, .clues = {{29, 29}}}, 5))
    EXPECT_EQ(graded.puzzle.clue_count(), 29);
  for (const auto& graded : batch_of({.kind = {9}, .clues = {{29, 29}}}, 5)) {
    EXPECT_EQ(graded.puzzle.clue_count(), 29);
    EXPECT_TRUE(is_symmetric(graded.puzzle, Symmetry::Rotational));
  }
}

TEST(Generator, ReplacesOnePartOfALevelAndKeepsTheOther) {
  for (const auto& graded : batch_of({.level = Level::Hard, .clues = {{30, 31}}}, 5)) {
    EXPECT_EQ(graded.grade.level, Level::Hard);
    EXPECT_THAT(graded.puzzle.clue_count(), ::testing::AnyOf(30, 31));
  }
  for (const auto& graded : batch_of({.level = Level::Medium, .rating = {{{20}, {23}}}}, 5)) {
    EXPECT_THAT(graded.grade.rating.tenths, ::testing::AnyOf(20, 22, 23));
    EXPECT_TRUE((Range<int>{26, 32}.contains(graded.puzzle.clue_count())));
  }
}

TEST(Generator, LabelsAPuzzleWithTheLevelThatItHas) {
  for (const auto& graded : batch_of({.level = Level::Easy, .clues = {{50, 50}}}, 5)) {
    EXPECT_EQ(graded.grade.level, Level::Beginner);
  }
}

TEST(Generator, MeetsARatingOnItsOwn) {
  for (const Range<int> tenths : {Range<int>{10, 10}, {15, 15}, {17, 20}, {30, 34}, {42, 44}, {75, 85}}) {
    for (const auto& graded : batch_of({.rating = {{{tenths.low}, {tenths.high}}}}, 2)) {
      EXPECT_TRUE(tenths.contains(graded.grade.rating.tenths)) << graded.grade.rating.tenths;
      expect_sound(graded);
    }
  }
}

TEST(Generator, MakesPuzzlesWhoseHardestStepIsTheOneRequired) {
  for (const Technique technique : {logic::kLastCell, logic::kHiddenSingle, logic::kNakedSingle,
                                    logic::kPointing, logic::kXWing, logic::kXyWing}) {
    for (const auto& graded : batch_of({.require = technique}, 2)) {
      EXPECT_EQ(graded.grade.technique, technique);
      expect_sound(graded);
    }
  }
}

/// With so little patience it soon turns to planting, and yet does not give up.
Generator hasty() { return Generator(1, 3 * kSecond); }

void expect_no_near_copies(const std::vector<logic::GradedPuzzle>& batch) {
  for (const auto& one : batch) {
    for (const auto& other : batch) {
      if (&one == &other) continue;
      EXPECT_NE(one.solution, other.solution);
      int shared = 0;
      for (std::size_t cell = 0; cell < one.solution.size(); ++cell)
        shared += static_cast<int>(one.puzzle.givens[cell] != kBlank &&
                                   one.puzzle.givens[cell] == other.puzzle.givens[cell]);
      EXPECT_LT(2 * shared, one.puzzle.clue_count());
    }
  }
}

TEST(SweepRareTechniques, GiveSoundPuzzlesThatAreNoNearCopies) {
  for (const auto& [technique, count] :
       std::vector<std::pair<Technique, int>>{{logic::kJellyfish, 6},
                                              {logic::kNakedQuad, 1},
                                              {logic::kHiddenQuad, 2},
                                              {logic::kFourStrongLinks, 1},
                                              {logic::kAlignedPairExclusion, 1},
                                              {logic::kXChain, 1},
                                              {logic::kAlignedTripleExclusion, 1},
                                              {logic::kNishio, 2},
                                              {logic::kXCycle, 2}}) {
    SCOPED_TRACE(name_of(technique));
    Generator generator = hasty();
    const std::vector<logic::GradedPuzzle> batch = batch_of(generator, {.require = technique}, count);
    ASSERT_EQ(batch.size(), count);
    for (const auto& graded : batch) {
      EXPECT_EQ(graded.grade.technique, technique);
      EXPECT_TRUE(is_symmetric(graded.puzzle, Symmetry::Rotational));
      expect_sound(graded);
    }
    expect_no_near_copies(batch);
  }
}

TEST(SweepRareTechniques, KeepTheOtherKeys) {
  Generator generator = hasty();
  for (const auto& graded :
       batch_of(generator,
                {.clues = {{33, 33}}, .require = logic::kJellyfish, .symmetry = Symmetry::Diagonal}, 2)) {
    EXPECT_EQ(graded.grade.technique, logic::kJellyfish);
    EXPECT_EQ(graded.puzzle.clue_count(), 33);
    EXPECT_TRUE(is_symmetric(graded.puzzle, Symmetry::Diagonal));
  }
  for (const auto& graded :
       batch_of(generator, {.rating = {{{59}, {59}}}, .require = logic::kFourStrongLinks}, 2)) {
    EXPECT_EQ(graded.grade.technique, logic::kFourStrongLinks);
    EXPECT_EQ(graded.grade.rating.tenths, 59);
  }
}

TEST(SweepRareTechniques, ComeTheSameOnAnyNumberOfThreadsAndForASmallerCount) {
  const auto lines = [](int count, int threads) {
    Generator generator = hasty();
    return lines_of(batch_of(generator, {.require = logic::kSwordfish}, count, threads));
  };
  std::vector<std::string> all = lines(6, 1);
  all.resize(4);
  EXPECT_EQ(lines(4, 3), all);
}

TEST(Generator, GradingByCluesReproducesThePublished6x6Table) {
  const auto share = [](Level level, auto holds) {
    const auto batch = batch_of({.kind = {6}, .level = level, .grading = Grading::Clues}, 4000);
    return static_cast<double>(std::ranges::count_if(batch, holds)) / static_cast<double>(batch.size());
  };
  const auto has_clues = [](int clues) {
    return [=](const auto& graded) { return graded.puzzle.clue_count() == clues; };
  };
  const auto is_within = [](logic::Tier tier) {
    return [=](const auto& graded) { return graded.grade.tier <= tier; };
  };
  // The margins are about three standard errors of the difference from the published 10,000.
  EXPECT_EQ(share(Level::Easy, has_clues(20)), 1);
  EXPECT_NEAR(share(Level::Medium, is_within(logic::Tier::NakedSingles)), 0.9945, 0.004);
  EXPECT_NEAR(share(Level::Hard, has_clues(12)), 0.998, 0.003);
  EXPECT_NEAR(share(Level::Hard, is_within(logic::Tier::Singles)), 0.981, 0.008);
  EXPECT_NEAR(share(Level::Expert, has_clues(9)), 0.193, 0.022);
  EXPECT_NEAR(share(Level::Expert, has_clues(10)), 0.536, 0.028);
  EXPECT_NEAR(share(Level::Expert, is_within(logic::Tier::Singles)), 0.950, 0.012);
}

TEST(Generator, GivesTheSamePuzzlesOnAnyNumberOfThreadsAndAPrefixForASmallerCount) {
  const Recipe recipe{.level = Level::Hard};
  std::vector<std::string> lines = lines_of(batch_of(recipe, 40));
  EXPECT_EQ(lines_of(batch_of(recipe, 40, 5)), lines);
  lines.resize(7);
  EXPECT_EQ(lines_of(batch_of(recipe, 7, 2)), lines);
}

TEST(Generator, NeverRepeatsAPuzzleAcrossBatchesOrInDisguise) {
  const Recipe recipe{.kind = {6}, .level = Level::Hard};
  const std::vector<logic::GradedPuzzle> earlier = batch_of(recipe, 20);
  Generator generator(1);
  Rng rng(1);
  for (const auto& graded : earlier) {
    EXPECT_TRUE(
        generator.exclude(transformed(graded.puzzle, random_transform(*graded.puzzle.geometry, rng))));
    EXPECT_FALSE(generator.exclude(graded.puzzle));
  }
  // Both batches replay the random streams of the earlier one.
  PuzzleSet all;
  for (const auto& batch : {earlier, batch_of(generator, recipe, 20), batch_of(generator, recipe, 20)}) {
    for (const auto& graded : batch) EXPECT_TRUE(all.insert(graded.puzzle));
  }
}

TEST(Generator, CanMakeAllThe4x4PuzzlesOfAKind) {
  const Recipe recipe{.kind = {4}, .clues = {{4, 4}}, .symmetry = Symmetry::Mirror};
  EXPECT_THROW(batch_of(recipe, kMirroredPuzzles + 1), Error);
  const std::vector<std::string> lines = lines_of(batch_of(recipe, kMirroredPuzzles));
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), kMirroredPuzzles);
}

TEST(Generator, StopsWhenTheSinkHasEnoughOrWhenTold) {
  Generator generator(1);
  int taken = 0;
  generator.make({.level = Level::Easy}, 0, 1000, {.threads = 2}, [&](const auto&) { return ++taken < 3; });
  EXPECT_EQ(taken, 3);

  const std::atomic<bool> stop = true;
  const auto take_all = [](const auto&) { return true; };
  EXPECT_THROW(generator.make({.clues = {{17, 17}}}, 0, 1, {.stop = &stop}, take_all), Error);
}

TEST(Generator, GivesUpOnWhatIsOutOfReachAndSaysWhatToLoosen) {
  Generator generator(1, /*patience=*/20 * kMillisecond);
  try {
    batch_of(generator, {.clues = {{17, 17}}}, 3);
    FAIL() << "made a puzzle with 17 clues";
  } catch (const Error& error) {
    EXPECT_EQ(error.failure(), Failure::Unmet);
    EXPECT_EQ(error.diagnostics().at(0).place.key, "clues");
    EXPECT_THAT(error.what(), AllOf(HasSubstr("0 of 3 puzzles"), HasSubstr("clues")));
  }
}

TEST(Generator, GoesOnWhileItStillFindsPuzzles) {
  // Some of these puzzles take several times this much work.
  Generator generator(1, /*patience=*/10 * kMillisecond);
  EXPECT_EQ(batch_of(generator, {.require = logic::kKite}, 12).size(), 12);
}

TEST(Generator, GetsPastALongExcludedVolumeWithTheSameSeed) {
  Generator generator(1, /*patience=*/5 * kMillisecond);
  const Recipe recipe{.level = Level::Easy};
  std::vector<logic::GradedPuzzle> volume = batch_of(recipe, 1001);
  const Digits next = volume.back().puzzle.givens;
  volume.pop_back();
  for (const auto& graded : volume) generator.exclude(graded.puzzle);
  EXPECT_EQ(batch_of(generator, recipe, 1).at(0).puzzle.givens, next);
}

TEST(Generator, SaysSoWhenThePuzzlesAreUsedUp) {
  int taken = 0;
  Generator generator(1, /*patience=*/200 * kMillisecond);
  const Recipe recipe{.kind = {4}, .clues = {{4, 4}}, .symmetry = Symmetry::Mirror};
  for (const auto& graded : batch_of(recipe, kMirroredPuzzles)) {
    if (++taken > 5) generator.exclude(graded.puzzle);
  }
  Generator again = generator;
  EXPECT_THAT([&] { batch_of(generator, recipe, 10); },
              ::testing::ThrowsMessage<Error>(AllOf(HasSubstr("repeats"), HasSubstr("lower count to 5"))));
  EXPECT_EQ(batch_of(again, recipe, 5).size(), 5);
}

}  // namespace
}  // namespace gridpress::generate
