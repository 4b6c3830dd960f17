#pragma once

#include <optional>
#include <vector>

#include "generate/recipe.h"
#include "rules/calcudoku/calcudoku.h"

namespace gridpress::calcudoku {

/// Those of a recipe's `only_rules`, in their usual order.
std::vector<Operation> operations_among(const std::vector<const Rule*>& only_rules);

/// Why the recipe's puzzles cannot be made, although their size has the level.
std::optional<Diagnostic> refusal_of(const generate::Recipe& recipe);

}  // namespace gridpress::calcudoku
