#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "base/hash.h"
#include "generate/batches.h"
#include "solve/bands/band_search.h"
#include "support/variants.h"

namespace gridpress::generate {
namespace {

/// If this fails, seeds no longer give the books that they gave. Where that is meant, raise
/// kGeneratorVersion and put both new values here.
constexpr const char* kSignature = "version 1: 9f37805228dcc7c3";

std::vector<Recipe> signed_recipes() {
  using logic::Level;
  std::vector<Recipe> recipes{{.kind = {4}, .level = Level::Expert},
                              {.kind = {6, Boxes::Tall}, .level = Level::Expert, .grading = Grading::Clues},
                              {.kind = {16}, .level = Level::Hard},
                              {.clues = {{25, 25}}, .symmetry = Symmetry::Mirror},
                              {.require = logic::kXyWing}};
  for (const Level level :
       {Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme}) {
    for (const int size : {6, 9}) recipes.push_back({.kind = {size}, .level = level});
  }
  for (const Variant* variant :
       {testing::kX, testing::kWindoku, testing::kJigsaw, testing::kKiller, testing::kSamurai}) {
    for (const Level level : {Level::Easy, Level::Hard})
      recipes.push_back({.kind = {.variant = variant}, .level = level});
  }
  return recipes;
}

std::string signature(int threads, solve::Instructions instructions) {
  solve::use_instructions(instructions);
  std::uint64_t hash = 0;
  for (const Recipe& recipe : signed_recipes()) {
    // Enough quick puzzles to span several of the shifts in which threads take their work.
    const int count = recipe.level == logic::Level::Easy && recipe.kind == Kind{} ? 300 : 3;
    for (const logic::GradedPuzzle& graded : testing::batch_of(recipe, count, threads)) {
      hash = combine(hash, hash_text(puzzle_id(graded.puzzle) + to_line(graded.solution)));
    }
  }
  solve::use_instructions(solve::best_instructions());
  return fmt::format("version {}: {:016x}", kGeneratorVersion, hash);
}

TEST(Signature, HoldsOnOneThread) { EXPECT_EQ(signature(1, solve::best_instructions()), kSignature); }

TEST(Signature, HoldsOnManyThreads) { EXPECT_EQ(signature(4, solve::best_instructions()), kSignature); }

TEST(Signature, HoldsOnThePortablePath) {
  EXPECT_EQ(signature(1, solve::Instructions::Portable), kSignature);
}

}  // namespace
}  // namespace gridpress::generate
