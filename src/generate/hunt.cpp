#include "generate/hunt.h"

#include "generate/deepening.h"
#include "generate/planting.h"
#include "generate/wander.h"

namespace gridpress::generate {

bool can_hunt(const Plan& plan) {
  // A rule's constraints are drawn for one solution, which a hunt may change.
  return plan.technique && plan.kind.variant->rules.empty() &&
         (can_plant(plan) || can_wander(plan) || can_deepen(plan));
}

std::optional<Draft> hunt(const Plan& plan, const Draft& full, std::span<const Orbit> orbits, Rng& rng,
                          const std::function<bool()>& is_cancelled, Cost& cost) {
  if (can_plant(plan)) return plant(plan, full, orbits, rng, is_cancelled, cost);
  if (can_deepen(plan)) return deepen(plan, full, orbits, rng, is_cancelled, cost);
  return wander(plan, full, {orbits.begin(), orbits.end()}, rng, is_cancelled, cost);
}

}  // namespace gridpress::generate
