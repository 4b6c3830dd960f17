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

}  // namespace

std::string seed_signature(const Work& work) {
  std::uint64_t hash = 0;
  for (const generate::Recipe& recipe : signed_recipes()) {
    // Enough quick puzzles to span several of the shifts in which threads take their work.
    const int count = recipe.level == logic::Level::Easy && recipe.kind == Kind{} ? 300 : 3;
    generate::Generator(1).make(recipe, 0, count, work, [&](const logic::GradedPuzzle& made) {
      hash = combine(hash, hash_text(puzzle_id(made.puzzle) + to_line(made.solution)));
      return true;
    });
  }
  return fmt::format("version {}: {:016x}", generate::kGeneratorVersion, hash);
}

}  // namespace gridpress::app
