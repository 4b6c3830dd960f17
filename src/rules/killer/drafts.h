#pragma once

#include <optional>

#include "generate/draft.h"

namespace gridpress::killer {

/// Draws cages on a full grid. Where the target wants no givens, the draft has none, and its cages
/// are shaped until it is as hard as wanted.
std::optional<generate::Draft> caged_draft(const generate::Draft& full, const generate::Target& target,
                                           Rng& rng, generate::Cost& cost);

}  // namespace gridpress::killer
