#include "explain/nudge.h"

#include <string>

#include "explain/rule_evidence.h"

namespace gridpress::explain {
namespace {

struct Nudger {
  Nudge operator()(const logic::Trial&) const { return near("trial", step.placements.front().cell); }
  Nudge operator()(const logic::LastCell& single) const { return {"last_cell", wording.house(single.house)}; }
  Nudge operator()(const logic::HiddenSingle& single) const { return {"digit", wording.house(single.house)}; }
  Nudge operator()(const logic::NakedSingle&) const {
    return near("naked_single", step.placements.front().cell);
  }
  Nudge operator()(const logic::LockedCandidates& lock) const { return {"digit", wording.house(lock.house)}; }
  Nudge operator()(const logic::NakedSubset& subset) const {
    return {"candidates", wording.house(subset.house)};
  }
  Nudge operator()(const logic::HiddenSubset& subset) const {
    return {"candidates", wording.house(subset.house)};
  }
  Nudge operator()(const logic::Fish& fish) const { return {"digit", wording.houses(fish.lines)}; }
  Nudge operator()(const logic::StrongLinks& links) const {
    return {"digit", wording.houses(links.strong_houses)};
  }
  Nudge operator()(const logic::HingedWing& wing) const { return near("start", wing.hinge); }
  Nudge operator()(const logic::LargeWing& wing) const { return near("start", wing.hinge.front()); }
  Nudge operator()(const logic::DeadlyPattern& deadly) const { return near("start", deadly.pivots.front()); }
  Nudge operator()(const logic::AlignedExclusion& aligned) const {
    return near("start", aligned.pivots.front());
  }
  Nudge operator()(const logic::Cycle& cycle) const { return start_of(cycle.chain); }
  Nudge operator()(const logic::Refutation& refutation) const { return start_of(refutation.chain); }
  Nudge operator()(const logic::Contradiction& both) const { return start_of(both.chains.front()); }
  Nudge operator()(const logic::Cases& cases) const { return start_of(cases.chains.front()); }
  Nudge operator()(const logic::NarrowedConstraint& narrowed) const {
    return near(name_of(step.technique), narrowed.cells.front());
  }
  Nudge operator()(const logic::RuleEvidencePtr& own) const { return RuleEvidence::of(own).nudge(wording); }

  /// Points at the cell's block, or at a line on a board without blocks.
  Nudge near(std::string_view key, Cell cell) const {
    const Geometry& geometry = wording.geometry();
    return {std::string(key),
            wording.house(geometry.block_of(cell).value_or(geometry.houses_of(cell).front()))};
  }
  Nudge start_of(const logic::Chain& chain) const { return near("start", chain.front().from.cells.front()); }

  const Wording& wording;
  const logic::Step& step;
};

}  // namespace

std::string nudge(const Wording& wording, const logic::Step& step) {
  const auto [key, place] = std::visit(Nudger{wording, step}, step.evidence);
  return wording.say("nudge." + key, {{"digit", wording.digits(pattern_digits(step))}, {"house", place}});
}

}  // namespace gridpress::explain
