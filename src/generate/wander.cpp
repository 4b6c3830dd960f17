#include "generate/wander.h"

#include <algorithm>
#include <array>

#include "generate/digger.h"
#include "logic/grading/forecast.h"

namespace gridpress::generate {
namespace {

/// By then the neighbours begin to repeat.
constexpr int kNeighboursTried = 40;

}  // namespace

bool can_wander(const Plan& plan) {
  constexpr std::array kPastChains{logic::kAlignedTripleExclusion, logic::kNishio, logic::kCellForcingChains,
                                   logic::kRegionForcingChains, logic::kDynamicForcingChains};
  // It digs as far as a search can, which suits neither a number of clues nor a large board.
  return std::ranges::count(kPastChains, plan.technique) > 0 && !plan.target.clues && !plan.target.climbs;
}

std::optional<Draft> wander(const Plan& plan, const Draft& full, std::vector<Orbit> orbits, Rng& rng,
                            const std::function<bool()>& is_cancelled, Cost& cost) {
  using logic::Forecast;
  const Prices prices = prices_for(plan.kind);
  const logic::Rating ceiling = plan.target.rating.high;
  Digger digger(kGuessesPerRemoval, prices, cost);
  Draft current = full;
  for (int tried = 0; tried <= kNeighboursTried && !is_cancelled(); ++tried) {
    // A neighbour has one orbit more, and none of those that this makes spare.
    digger.start(current);
    rng.shuffle(orbits);
    const auto added =
        std::ranges::find_if(orbits, [&](const Orbit& each) { return !digger.is_given(each); });
    if (added != orbits.end()) digger.put_back(*added);
    for (auto orbit = orbits.begin(); orbit != orbits.end(); ++orbit) {
      if (orbit != added && digger.is_given(*orbit)) digger.try_remove(*orbit, solve::Toolbox::Search);
    }

    Forecast outlook = Forecast::UpToChains;
    if (!digger.is_finished_by(solve::Toolbox::LockedCandidates)) {
      outlook = logic::forecast(*plan.technique, digger.puzzle(), full.solution);
      cost += prices.singles_grade * (outlook == Forecast::UpToChains ? 3 : 25);
    }
    if (outlook == Forecast::UpToChains && tried == 0) break;
    if (outlook == Forecast::UpToChains) continue;
    current.puzzle = digger.puzzle();
    if (outlook != Forecast::ToTechnique) continue;
    cost += prices.grade(ceiling);
    const std::optional<logic::Grade> grade = logic::grade_up_to(current.puzzle, full.solution, ceiling);
    if (grade && plan.admits(*grade)) return current;
  }
  return std::nullopt;
}

}  // namespace gridpress::generate
