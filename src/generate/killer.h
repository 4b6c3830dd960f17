#pragma once

#include <optional>

#include "generate/variants.h"

namespace gridpress::generate {

/// How many cells a killer of this level has given: none from medium up.
Range<int> killer_clues(const Kind& kind, logic::Level level);

/// Draws cages on a full grid. Where the target wants no givens, the draft has none, and its cages
/// are shaped until it is as hard as wanted.
std::optional<Draft> killer_draft(const Draft& full, const Target& target, Rng& rng, Cost& cost);

}  // namespace gridpress::generate
