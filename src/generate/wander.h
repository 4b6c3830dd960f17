#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "generate/draft.h"
#include "generate/orbits.h"
#include "generate/plan.h"

// The techniques after the chains of single links have no pattern to plant. Few puzzles get that far, but
// those that do have neighbours that do too, and that differ in which technique they need.
namespace gridpress::generate {

bool can_wander(const Plan& plan);

/// A puzzle that the plan admits, with the solution of `full`. Nothing if this attempt failed.
std::optional<Draft> wander(const Plan& plan, const Draft& full, std::vector<Orbit> orbits, Rng& rng,
                            const std::function<bool()>& is_cancelled, Cost& cost);

}  // namespace gridpress::generate
