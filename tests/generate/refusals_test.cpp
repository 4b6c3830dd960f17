#include <gmock/gmock.h>

#include <string>

#include "generate/recipe.h"
#include "generate/refusals.h"
#include "rules/killer/techniques.h"
#include "support/variants.h"

namespace gridpress::generate {
namespace {

using logic::Level;

void expect_refusal(const Recipe& recipe, const std::string& key, const std::string& words, int count = 1) {
  const std::vector<Diagnostic> found = refusals(recipe, count);
  ASSERT_EQ(found.size(), 1) << words;
  EXPECT_EQ(found[0].place.key, key);
  EXPECT_NE(found[0].cure, "");
  EXPECT_THAT(found[0].cause + "; " + advice(found[0]), ::testing::HasSubstr(words));
}

bool is_allowed(const Recipe& recipe, int count = 1) { return refusals(recipe, count).empty(); }

Range<logic::Rating> rated(int low, int high) { return {{low}, {high}}; }

TEST(Refusals, SizesAndLevelsThatDoNotExist) {
  expect_refusal({.kind = {7}, .level = Level::Easy}, "size",
                 "only in 4, 6, 8, 9, 10, 12, 16 and 25; use `size: 6`");
  expect_refusal({.kind = {6, Boxes::Wide, testing::kWindoku}, .level = Level::Easy}, "size",
                 "use `size: 9`");
  expect_refusal({.kind = {4}, .level = Level::Extreme}, "difficulty", "no extreme 4×4");
  expect_refusal({.kind = {4}, .level = Level::Extreme, .grading = Grading::Clues}, "difficulty",
                 "no extreme 4×4");
}

TEST(Refusals, TooFewOrTooManyClues) {
  expect_refusal({.kind = {4}, .clues = {{3, 3}}}, "clues", "fewer than 4");
  expect_refusal({.kind = {6}, .clues = {{7, 7}}}, "clues", "fewer than 8");
  expect_refusal({.clues = {{10, 16}}}, "clues", "fewer than 17");
  expect_refusal({.clues = {{81, 90}}}, "clues", "use `clues: 80`");
  EXPECT_TRUE(is_allowed({.clues = {{17, 17}}}));
  EXPECT_TRUE(is_allowed({.clues = {{10, 100}}}));
}

TEST(Refusals, More4x4PuzzlesThanExist) {
  EXPECT_TRUE(is_allowed({.kind = {4}, .level = Level::Expert}, 25'728));
  expect_refusal({.kind = {4}, .level = Level::Expert}, "count", "only 25,728 puzzles", 25'729);
  // One blank can be any of 16 cells in any of 288 grids.
  expect_refusal({.kind = {4}, .clues = {{15, 15}}}, "count", "only 4,608 puzzles", 5000);
}

TEST(Refusals, ASymmetryThatRulesOutTheClueCountIsNamed) {
  expect_refusal({.kind = {6}, .clues = {{13, 13}}, .symmetry = Symmetry::Rotational}, "symmetry",
                 "rotational symmetry has 13 clues; use `symmetry: none`, `clues: 12` or `clues: 14`");
  expect_refusal({.clues = {{30, 31}}, .symmetry = Symmetry::Full}, "symmetry", "`clues: 29` or `clues: 32`");
  expect_refusal({.kind = {4}, .level = Level::Easy, .symmetry = Symmetry::Full}, "symmetry",
                 "full symmetry has 10");
  EXPECT_TRUE(is_allowed({.kind = {8}, .clues = {{25, 25}}}));
  EXPECT_TRUE(is_allowed({.kind = {6}, .clues = {{13, 13}}, .symmetry = Symmetry::Diagonal}));
}

TEST(Refusals, TechniquesAndRatingsThatCannotOccur) {
  expect_refusal({.kind = {4}, .require = logic::kXWing}, "require", "no 4×4 puzzle needs x-wing");
  expect_refusal({.kind = {6}, .require = logic::kJellyfish}, "require", "jellyfish");
  expect_refusal({.kind = {8}, .require = logic::kHiddenQuad}, "require", "use `size: 9`");
  expect_refusal({.require = logic::kDirectClaiming}, "require", "use `size: 10`");
  expect_refusal({.require = killer::kCageCombination}, "require", "cage-combination");
  expect_refusal({.rating = rated(13, 14)}, "rating", "`rating: 1.2` or `rating: 1.5`");
  expect_refusal({.rating = rated(27, 27)}, "rating", "`rating: 2.6` or `rating: 2.8`");
  EXPECT_TRUE(is_allowed({.kind = {9, Boxes::Wide, testing::kKiller}, .rating = rated(27, 27)}));
}

TEST(Refusals, KeysThatContradictEachOther) {
  expect_refusal({.level = Level::Easy, .require = logic::kXWing}, "difficulty", "use `difficulty: hard`");
  expect_refusal({.kind = {6}, .level = Level::Hard, .require = logic::kXyWing}, "difficulty",
                 "use `difficulty: expert`");
  expect_refusal({.level = Level::Easy, .rating = rated(40, 50)}, "difficulty",
                 "rated 4.0-5.0 is never easy");
  expect_refusal({.rating = rated(40, 50), .require = logic::kXWing}, "rating", "x-wing is rated 3.2");
  expect_refusal({.grading = Grading::Clues, .rating = rated(26, 30)}, "rating", "grading logic");
  EXPECT_TRUE(is_allowed({.level = Level::Hard, .require = logic::kXWing}));
  EXPECT_TRUE(is_allowed({.level = Level::Extreme, .rating = rated(80, 90)}));
}

TEST(Refusals, ComeAllAtOnce) {
  EXPECT_EQ(
      refusals({.kind = {4}, .level = Level::Extreme, .clues = {{2, 2}}, .require = logic::kXWing}, 1).size(),
      3);
}

}  // namespace
}  // namespace gridpress::generate
