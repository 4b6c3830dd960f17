#pragma once

#include <vector>

#include "base/diagnostic.h"
#include "generate/recipe.h"

namespace gridpress::generate {

/// Why `count` such puzzles cannot exist; empty if they may. Each place holds the key to change.
std::vector<Diagnostic> refusals(const Recipe& recipe, int count);

}  // namespace gridpress::generate
