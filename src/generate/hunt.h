#pragma once

#include <functional>
#include <optional>
#include <span>

#include "generate/draft.h"
#include "generate/orbits.h"
#include "generate/plan.h"

// A puzzle for a rare technique is not waited for: it is planted, wandered to or deepened.
namespace gridpress::generate {

bool can_hunt(const Plan& plan);

/// A puzzle with the plan's technique and number of clues, some of which may be spare. Nothing if this
/// attempt failed. Each starts from a full grid of its own and gives one puzzle, so that no two are akin.
std::optional<Draft> hunt(const Plan& plan, const Draft& full, std::span<const Orbit> orbits, Rng& rng,
                          const std::function<bool()>& is_cancelled, Cost& cost);

}  // namespace gridpress::generate
