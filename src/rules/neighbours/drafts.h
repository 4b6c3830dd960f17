#pragma once

#include "generate/draft.h"

namespace gridpress::neighbours {

/// Marks a full grid of a variant whose rules are all pair rules, the unmarked one last. No mark may be dug,
/// and a usual grid has so many that easy steps solve it without a given. For harder targets its digits are
/// renamed to have fewer.
generate::Draft marked_draft(const generate::Draft& full, const generate::Target& target, Rng& rng,
                             generate::Cost& cost);

}  // namespace gridpress::neighbours
