#pragma once

#include <optional>

#include "base/rng.h"
#include "generate/cost.h"
#include "generate/recipe.h"
#include "generate/target.h"
#include "grid/puzzle.h"

namespace gridpress::generate {

/// A puzzle with exactly one solution, from which digging starts. Most often every cell is given.
struct Draft {
  Puzzle puzzle;
  Digits solution;
};

/// A rule that suits its constraints to the target. The first of a row's rules draws for them all. Beside the
/// rules of another row, each one's `propose` serves instead.
class ShapesDrafts {
 public:
  /// `full` is a full grid without constraints. Nothing if this attempt failed.
  virtual std::optional<Draft> draft(const Draft& full, const Target& target, Rng& rng, Cost& cost) const = 0;

 protected:
  ~ShapesDrafts() = default;
};

/// A rule that cannot make all that its variant's row promises, given a recipe's `only_rules`.
class LimitsRecipes {
 public:
  /// The recipe's size and level exist. Only the first of a variant's rules is asked.
  virtual std::optional<Diagnostic> refusal(const Recipe& recipe) const = 0;

 protected:
  ~LimitsRecipes() = default;
};

/// A fresh board with its solution, or nothing if this attempt failed. Work beyond that of filling a
/// plain grid is added to `cost`.
std::optional<Draft> make_draft(const Kind& kind, const Target& target, Rng& rng, Cost& cost);

/// Whether a dug puzzle needs its constraints, or its grids each other. If not, they are mere decoration.
bool uses_its_board(const Puzzle& puzzle);

}  // namespace gridpress::generate
