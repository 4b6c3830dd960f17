#pragma once

#include <functional>
#include <optional>
#include <span>

#include "generate/draft.h"
#include "generate/orbits.h"
#include "generate/plan.h"

// The hunt for `trial`, which has no pattern to plant. The grader is too slow to guide it, so it goes by
// a likeness of the hardest chains: a false candidate is refuted if singles and locked candidates lead
// from it to a contradiction. Clues are changed so that ever fewer are, until refuting leaves a puzzle stuck.
namespace gridpress::generate {

/// Whether the plan requires `trial` of a classic 9×9.
bool can_deepen(const Plan& plan);

/// A puzzle with the plan's grade and number of clues. Nothing if this attempt failed.
std::optional<Draft> deepen(const Plan& plan, const Draft& full, std::span<const Orbit> orbits, Rng& rng,
                            const std::function<bool()>& is_cancelled, Cost& cost);

}  // namespace gridpress::generate
