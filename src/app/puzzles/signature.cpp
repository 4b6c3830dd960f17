#include "app/puzzles/signature.h"

#include <fmt/format.h>

#include <cstdint>
#include <vector>

#include "base/hash.h"
#include "generate/generator.h"
#include "rules/variants.h"

namespace gridpress::app {
namespace {

std::vector<generate::Recipe> signed_recipes() {
  using logic::Level;
  std::vector<generate::Recipe> recipes{
      {.kind = {4}, .level = Level::Expert},
      {.kind = {6, Boxes::Tall}, .level = Level::Expert, .grading = generate::Grading::Clues},
      {.kind = {16}, .level = Level::Hard},
      {.clues = {{25, 25}}, .symmetry = generate::Symmetry::Mirror},
      {.require = logic::kXyWing}};
  for (const Level level :
       {Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme}) {
    for (const int size : {6, 9}) recipes.push_back({.kind = {size}, .level = level});
  }
  for (const char* variant : {"x", "windoku", "jigsaw", "killer", "samurai"}) {
    for (const Level level : {Level::Easy, Level::Hard})
      recipes.push_back({.kind = {.variant = rules::variant_named(variant)}, .level = level});
  }
  return recipes;
}

std::uint64_t hash_of_puzzles(std::uint64_t hash, generate::Generator generator,
                              const generate::Recipe& recipe, int count, const Work& work) {
  generator.make(recipe, 0, count, work, [&](const logic::GradedPuzzle& made) {
    hash = combine(hash, hash_text(puzzle_id(made.puzzle) + to_line(made.solution)));
    return true;
  });
  return hash;
}

}  // namespace

std::string seed_signature(const Work& work) {
  std::uint64_t dug = 0;
  for (const generate::Recipe& recipe : signed_recipes()) {
    // Enough quick puzzles to span several of the shifts in which threads take their work.
    const int count = recipe.level == logic::Level::Easy && recipe.kind == Kind{} ? 300 : 3;
    dug = hash_of_puzzles(dug, generate::Generator(1), recipe, count, work);
  }
  // With little patience, the generator soon turns to planting the pattern.
  const std::uint64_t planted =
      hash_of_puzzles(0, generate::Generator(1, generate::kSecond), {.require = logic::kJellyfish}, 1, work);
  return fmt::format("version {}: {:016x} {:016x}", generate::kGeneratorVersion, dug, planted);
}

}  // namespace gridpress::app
