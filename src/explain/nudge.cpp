#include "explain/explain.h"
#include "explain/family.h"

namespace gridpress::explain {

std::string nudge(const Wording& wording, const logic::Step& step) {
  const auto block_of = [&](Cell cell) { return wording.house(wording.geometry().houses_of(cell).front()); };
  const auto say = [&](const std::string& key, std::string house) {
    return wording.say("nudge." + key, {{"digit", wording.digits(step.digits)}, {"house", std::move(house)}});
  };
  switch (family_of(step.technique)) {
    case Family::LastCell:
      return say("last_cell", wording.house(step.houses.front()));
    case Family::HiddenSingle:
    case Family::Locked:
      return say("digit", wording.house(step.houses.front()));
    case Family::NakedSingle:
      return say("naked_single", block_of(step.placements.front().cell));
    case Family::NakedSubset:
    case Family::HiddenSubset:
      return say("candidates", wording.house(step.houses.front()));
    case Family::Fish:
    case Family::StrongLinks:
      return say("digit", wording.houses(step.houses));
    case Family::HingedWing:
    case Family::LargeWing:
    case Family::Rectangle:
    case Family::Bug:
    case Family::AlignedPair:
      return say("start", block_of(step.pivots.front()));
    case Family::Cycle:
    case Family::Chain:
    case Family::Forcing:
      return say("start", block_of(step.chains.front().front().from.cells.front()));
    case Family::Cage:
      return say("cage", wording.cage(step.cages.front()));
    case Family::HouseSum:
      return say("house_sum", wording.houses(step.houses));
    case Family::Trial:
      break;
  }
  return say("trial", block_of(step.placements.front().cell));
}

std::string notation(const Wording& wording) {
  const Geometry& geometry = wording.geometry();
  const Cell sample = geometry.cell_at({1, 2}).value();
  std::string text = wording.say("phrase.notation", {{"cell", wording.cell(sample)}});
  // Only where houses go by a number that the edge of the grid does not show.
  if (geometry.house(0).kind == HouseKind::Box && geometry.span() == geometry.size()) {
    text += ' ' + wording.say("phrase.box_numbers");
  }
  return text;
}

}  // namespace gridpress::explain
