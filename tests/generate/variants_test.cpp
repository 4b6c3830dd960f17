#include "generate/draft.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "formats/puzzles/writer.h"
#include "formats/reading.h"
#include "generate/batches.h"
#include "generate/refusals.h"
#include "grid/boards.h"
#include "grid/canonical.h"
#include "grid/transform.h"
#include "logic/checks.h"
#include "logic/grading/path.h"
#include "support/naive_puzzle.h"
#include "support/variants.h"

namespace gridpress::generate {
namespace {

/// By flooding, with nothing of the product's.
bool is_one_piece(std::set<int> cells, int size) {
  std::vector<int> edge{cells.extract(cells.begin()).value()};
  while (!edge.empty()) {
    const int cell = edge.back();
    edge.pop_back();
    for (const int next :
         {cell - size, cell + size, cell % size > 0 ? cell - 1 : -1, (cell + 1) % size > 0 ? cell + 1 : -1}) {
      if (cells.erase(next) > 0) edge.push_back(next);
    }
  }
  return cells.empty();
}

void expect_sound_regions(const testing::NaivePuzzle& puzzle) {
  for (const char name : std::set(puzzle.regions.begin(), puzzle.regions.end())) {
    std::set<int> cells;
    for (int cell = 0; cell < std::ssize(puzzle.regions); ++cell) {
      if (puzzle.regions[cell] == name) cells.insert(cell);
    }
    EXPECT_EQ(std::ssize(cells), puzzle.size);
    EXPECT_TRUE(is_one_piece(cells, puzzle.size)) << puzzle.regions;
  }
}

void expect_sound_cages(const testing::NaivePuzzle& puzzle, const Digits& solution) {
  std::vector<int> cages_over(solution.size());
  for (const testing::NaiveCage& cage : puzzle.cages) {
    std::set<int> digits;
    int sum = 0;
    for (const int cell : cage.cells) {
      digits.insert(solution[cell]);
      sum += solution[cell];
      ++cages_over[cell];
    }
    EXPECT_EQ(sum, cage.sum);
    EXPECT_EQ(digits.size(), cage.cells.size());
    EXPECT_THAT(digits.size(), ::testing::AllOf(::testing::Ge(2U), ::testing::Le(5U)));
    EXPECT_TRUE(is_one_piece({cage.cells.begin(), cage.cells.end()}, puzzle.size));
  }
  EXPECT_THAT(cages_over, ::testing::Each(puzzle.is("killer") ? 1 : 0));
}

void expect_sound_puzzle(const Puzzle& puzzle, const Digits& solution) {
  const testing::NaivePuzzle naive = testing::naive(puzzle);
  EXPECT_THAT(testing::naive_solutions(naive), ::testing::ElementsAre(to_line(solution)));
  EXPECT_EQ(naive.regions.empty(), !naive.is("jigsaw"));
  expect_sound_regions(naive);
  expect_sound_cages(naive, solution);
}

/// With so many givens as fill half the grid, there is no promise.
void expect_need_of_rules(const Puzzle& puzzle) {
  const Variant& variant = *puzzle.kind().variant;
  if (variant.has_only_houses() || puzzle.clue_count() * 2 > puzzle.geometry->cell_count()) return;
  testing::NaivePuzzle bare = testing::naive(puzzle);
  bare.cages.clear();
  bare.constraints.clear();
  if (variant.blocks != Blocks::None) bare.variant = bare.regions.empty() ? "classic" : "jigsaw";
  EXPECT_EQ(testing::naive_solutions(bare).size(), 2U);
}

/// A format gives the whole puzzle back, or refuses to take it.
void expect_lossless_formats(const Puzzle& puzzle) {
  for (std::size_t index = 0; index < kNames<formats::Format>.size(); ++index) {
    const auto format = static_cast<formats::Format>(index);
    SCOPED_TRACE(name_of(format));
    std::string text;
    try {
      text = formats::opening(format) + formats::entry(format, {puzzle}) + formats::closing(format);
    } catch (const Error&) {
      EXPECT_NE(format, formats::Format::Jsonl);
      continue;
    }
    const testing::FileContents read = testing::read_all(text, {.boxes = puzzle.kind().boxes});
    EXPECT_EQ(read.errors + read.notes, "");
    ASSERT_EQ(read.found.size(), 1U) << text;
    EXPECT_EQ(read.found[0].record.puzzle.givens, puzzle.givens);
    EXPECT_EQ(data_of(*read.found[0].record.puzzle.geometry), data_of(*puzzle.geometry));
  }
}

std::vector<Recipe> recipes_of(const Variant* variant) {
  std::vector<Recipe> recipes;
  for (const int size : variant->sizes) {
    for (int rank = 0; rank < std::ssize(kNames<logic::Level>); ++rank) {
      const bool is_tall = variant->blocks == Blocks::Boxes && (size == 6 || size == 8) && rank % 2 == 1;
      const Recipe recipe{.kind = {size, is_tall ? Boxes::Tall : Boxes::Wide, variant},
                          .level = static_cast<logic::Level>(rank)};
      if (refusals(recipe, 1).empty()) recipes.push_back(recipe);
    }
  }
  return recipes;
}

/// All that the menus offer but classic sudoku, and a medium puzzle of each further combination.
std::vector<Recipe> every_variant_recipe() {
  std::vector<Recipe> recipes;
  for (const Variant* variant : rules::variants().subspan(1))
    std::ranges::copy(recipes_of(variant), std::back_inserter(recipes));
  for (const Variant* both : rules::combinations()) {
    if (std::ranges::count(rules::variants(), both) == 0)
      recipes.push_back({.kind = {both->sizes.back(), Boxes::Wide, both}, .level = logic::Level::Medium});
  }
  return recipes;
}

class EveryVariant : public ::testing::TestWithParam<Recipe> {};

TEST_P(EveryVariant, GivesSoundPuzzlesOfTheLevelThatShufflesKeep) {
  const Recipe& recipe = GetParam();
  Rng rng(1);
  const bool is_slow =
      recipe.level == logic::Level::Extreme || recipe.kind.size > 9 || !recipe.kind.variant->parts.empty();
  const int count = is_slow ? 1 : 3;
  for (const auto& [puzzle, solution, grade] : testing::batch_of(recipe, count)) {
    EXPECT_EQ(puzzle.kind(), recipe.kind);
    EXPECT_EQ(grade.level, recipe.level);
    if (recipe.kind.variant == testing::kKiller) {
      EXPECT_EQ(puzzle.clue_count() == 0, recipe.level >= logic::Level::Medium);
    }
    expect_sound_puzzle(puzzle, solution);
    expect_need_of_rules(puzzle);
    expect_lossless_formats(puzzle);
    for (const logic::Step& step : logic::solution_path(puzzle, solution)) {
      ASSERT_TRUE(logic::agrees_with(step, solution)) << name_of(step.technique);
    }

    const Transform transform = random_transform(*puzzle.geometry, rng);
    const Puzzle copy = transformed(puzzle, transform);
    expect_sound_puzzle(copy, transformed(solution, transform));
    EXPECT_EQ(logic::grade(copy, transformed(solution, transform)), grade);
    EXPECT_TRUE(recipe.kind.size < 6 || same_puzzle(puzzle, copy));
  }
}

INSTANTIATE_TEST_SUITE_P(Variants, EveryVariant, ::testing::ValuesIn(every_variant_recipe()),
                         [](const auto& test) {
                           std::string name = test.param.kind.variant->name;
                           std::ranges::replace_if(
                               name, [](char c) { return c == '-' || c == '+'; }, '_');
                           return name + '_' + std::to_string(test.param.kind.size) + '_' +
                                  std::string(name_of(*test.param.level));
                         });

TEST(Variants, RefuseTheLevelsThatASmallKillerLacks) {
  const std::vector<Diagnostic> refused =
      refusals({.kind = {4, Boxes::Wide, testing::kKiller}, .level = logic::Level::Expert}, 1);
  ASSERT_EQ(refused.size(), 1U);
  EXPECT_THAT(refused[0].cause, ::testing::HasSubstr("no expert 4×4 killer puzzles: cages"));
  EXPECT_THAT(advice(refused[0]), ::testing::HasSubstr("use `difficulty: hard`, `difficulty: medium`"));
}

TEST(Variants, IncludeTheLargestClassicGrid) {
  for (const logic::Level level :
       {logic::Level::Beginner, logic::Level::Easy, logic::Level::Medium, logic::Level::Hard}) {
    const logic::GradedPuzzle graded = testing::batch_of({.kind = {25}, .level = level}, 1).at(0);
    EXPECT_EQ(graded.grade.level, level);
    expect_sound_puzzle(graded.puzzle, graded.solution);
  }
}

TEST(Variants, GiveEachJigsawItsOwnRegions) {
  std::set<std::string> regions;
  for (const auto& graded :
       testing::batch_of({.kind = {.variant = testing::kJigsaw}, .level = logic::Level::Easy}, 100)) {
    regions.insert(formats::region_letters(*graded.puzzle.geometry));
  }
  EXPECT_EQ(regions.size(), 100U);
}

TEST(Variants, GiveAKillerTheCluesAskedFor) {
  const Recipe recipe{
      .kind = {.variant = testing::kKiller}, .level = logic::Level::Medium, .clues = Range<int>{4, 4}};
  for (const auto& graded : testing::batch_of(recipe, 3)) {
    EXPECT_EQ(graded.puzzle.clue_count(), 4);
    expect_sound_puzzle(graded.puzzle, graded.solution);
  }
}

TEST(Variants, MakeKillersThatNeedTheirCages) {
  for (const logic::Level level : {logic::Level::Beginner, logic::Level::Easy}) {
    for (const auto& graded :
         testing::batch_of({.kind = {4, Boxes::Wide, testing::kKiller}, .level = level}, 20)) {
      EXPECT_EQ(testing::naive_solutions({.line = to_line(graded.puzzle.givens), .size = 4}).size(), 2U);
    }
  }
}

TEST(Variants, MakeSamuraiThatDoNotFallApart) {
  for (const logic::Level level : {logic::Level::Beginner, logic::Level::Medium, logic::Level::Hard}) {
    for (const auto& graded :
         testing::batch_of({.kind = {.variant = testing::kSamurai}, .level = level}, 3)) {
      int leaning = 0;
      for (const Position corner : {Position{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}) {
        std::string line;
        for (int i = 0; i < 81; ++i) {
          line += digit_char(
              graded.puzzle
                  .givens[*graded.puzzle.geometry->cell_at({corner.row + i / 9, corner.column + i % 9})]);
        }
        leaning += testing::naive_solutions({.line = line}).size() > 1 ? 1 : 0;
      }
      EXPECT_GE(leaning, 2);
    }
  }
}

}  // namespace
}  // namespace gridpress::generate
