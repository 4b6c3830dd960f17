#pragma once

#include <optional>

#include "generate/draft.h"

namespace gridpress::calcudoku {

/// Draws cages on a full grid, and draws them again here and there until they are as hard as wanted. The
/// draft has givens only if the target asks for them.
std::optional<generate::Draft> fitted_draft(const generate::Draft& full, const generate::Target& target,
                                            Rng& rng, generate::Cost& cost);

}  // namespace gridpress::calcudoku
