#pragma once

#include <functional>
#include <optional>
#include <span>

#include "generate/draft.h"
#include "generate/orbits.h"
#include "generate/plan.h"

// The technique's pattern is planted in a grid, and clues are changed for as long as that brings it nearer to
// being the hardest step.
namespace gridpress::generate {

bool can_plant(const Plan& plan);

/// A hunt (hunt.h).
std::optional<Draft> plant(const Plan& plan, Draft full, std::span<const Orbit> orbits, Rng& rng,
                           const std::function<bool()>& is_cancelled, Cost& cost);

}  // namespace gridpress::generate
