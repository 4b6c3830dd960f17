#include "explain/nudge.h"

#include <string>

#include "explain/rule_evidence.h"

namespace gridpress::explain {
namespace {

struct Nudger {
  Nudge operator()(const logic::Trial&) const { return near("trial", step.placements.front().cell); }
  Nudge operator()(const logic::LastCell& single) const { return at("last_cell", {single.house}); }
  Nudge operator()(const logic::HiddenSingle& single) const { return at("digit", {single.house}); }
  Nudge operator()(const logic::NakedSingle&) const {
    return near("naked_single", step.placements.front().cell);
  }
  Nudge operator()(const logic::LockedCandidates& lock) const { return at("digit", {lock.house}); }
  Nudge operator()(const logic::Pincer& pincer) const { return at("digit", {pincer.house}); }
  Nudge operator()(const logic::NakedSubset& subset) const { return at("candidates", {subset.house}); }
  Nudge operator()(const logic::HiddenSubset& subset) const { return at("candidates", {subset.house}); }
  Nudge operator()(const logic::Fish& fish) const { return at("digit", fish.lines); }
  Nudge operator()(const logic::StrongLinks& links) const { return at("digit", links.strong_houses); }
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

  Nudge at(std::string_view key, const std::vector<HouseId>& houses) const {
    return nudge_towards(wording, key, houses);
  }
  /// Points at the cell's block, or at a line on a board without blocks.
  Nudge near(std::string_view key, Cell cell) const {
    const Geometry& geometry = wording.geometry();
    return at(key, {geometry.block_of(cell).value_or(geometry.houses_of(cell).front())});
  }
  Nudge start_of(const logic::Chain& chain) const { return near("start", chain.front().from.cells.front()); }

  const Wording& wording;
  const logic::Step& step;
};

}  // namespace

Nudge nudge_towards(const Wording& wording, std::string_view key, const std::vector<HouseId>& houses) {
  Nudge towards{std::string(key), wording.houses(houses)};
  for (const HouseId house : houses) {
    const std::vector<Cell>& cells = wording.geometry().house(house).cells;
    towards.area.insert(towards.area.end(), cells.begin(), cells.end());
  }
  return towards;
}

std::string nudge(const Wording& wording, const logic::Step& step) {
  const Nudge told = std::visit(Nudger{wording, step}, step.evidence);
  return wording.say("nudge." + told.key,
                     {{"digit", wording.digits(pattern_digits(step))}, {"house", told.place}});
}

std::vector<Cell> nudged_area(const Wording& wording, const logic::Step& step) {
  return std::visit(Nudger{wording, step}, step.evidence).area;
}

}  // namespace gridpress::explain
