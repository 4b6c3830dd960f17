#include "explain/describe.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.h"
#include "explain/diagram.h"
#include "explain/rule_evidence.h"
#include "explain/sentences.h"

namespace gridpress::explain {
namespace {

using logic::Candidate;

/// Digits that leave the same cells are named together.
std::string removals(const Wording& wording, std::span<const Candidate> candidates) {
  std::map<Digit, std::vector<Cell>> by_digit;
  std::map<Cell, DigitSet> by_cell;
  for (const auto [cell, digit] : candidates) by_cell[cell].insert(digit);
  for (const auto& [cell, digits] : by_cell) {
    for (const Digit digit : digits) by_digit[digit].push_back(cell);
  }
  std::map<std::vector<Cell>, DigitSet> groups;
  for (const auto& [digit, cells] : by_digit) groups[cells].insert(digit);
  if (by_cell.size() < groups.size()) {
    groups.clear();
    for (const auto& [cell, digits] : by_cell) groups[{cell}] = digits;
  }

  std::string all;
  for (const auto& [cells, digits] : groups) {
    const std::string next =
        wording.say("step.removal", {{"digits", wording.digits(digits)}, {"cells", wording.cells(cells)}});
    all = all.empty() ? next : wording.say("step.then", {{"first", all}, {"last", next}});
  }
  return all;
}

std::vector<Cell> sorted(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  return cells;
}

/// Tells why one step holds, sentence by sentence.
class Narrator {
 public:
  Narrator(const Wording& wording, const logic::Board& board, const logic::Step& step)
      : words_(wording),
        board_(board),
        step_(step),
        digits_(pattern_digits(step)),
        cells_(pattern_cells(step)),
        text_(wording) {}

  std::string tell() && {
    std::visit([this](const auto& evidence) { tell(evidence); }, step_.evidence);
    return std::move(text_).text();
  }

 private:
  Terms in_house(HouseId house) const { return {.digits = digits_, .cells = cells_, .houses = {house}}; }

  /// Whether the blockers close one of the empty cells without sharing a house with it.
  bool needs_peer_steps(const std::vector<Candidate>& blockers, std::span<const Cell> cells) const {
    const logic::Topology& topology = board_.topology();
    logic::CellSet seen;
    for (const Candidate blocker : blockers) seen |= topology.peers(blocker.cell);
    for (const Candidate blocker : blockers) {
      for (const logic::Seat seat : topology.seats(blocker.cell)) seen -= topology.cells(seat.house);
    }
    return std::ranges::any_of(
        cells, [&](Cell cell) { return board_.digits()[cell] == kBlank && seen.contains(cell); });
  }

  void recall_peer_steps() {
    for (const Position step : words_.geometry().kind().variant->peer_steps)
      text_.say("apart_" + std::to_string(step.row) + '_' + std::to_string(step.column));
  }

  void tell(const logic::Trial&) { text_.say("trial"); }

  void tell(const logic::LastCell& single) { text_.say_of("last_cell", in_house(single.house)); }

  void tell(const logic::HiddenSingle& single) {
    std::vector<Cell> blockers;
    for (const Candidate blocker : single.blockers) blockers.push_back(blocker.cell);
    const bool is_scan = !blockers.empty() && is_plain_to_see(board_, single, cells_.front());
    text_.say_of(is_scan ? "scan" : "hidden_single", in_house(single.house),
                 {{"blockers", words_.cells(sorted(blockers))}});
    if (needs_peer_steps(single.blockers, words_.geometry().house(single.house).cells)) recall_peer_steps();
  }

  void tell(const logic::NakedSingle& single) {
    text_.say("naked_single", {{"cell", words_.cells(cells_)}, {"digit", words_.digits(digits_)}});
    const auto is_far = [&](Candidate blocker) { return needs_peer_steps({blocker}, cells_); };
    if (std::ranges::any_of(single.blockers, is_far)) recall_peer_steps();
  }

  void tell(const logic::LockedCandidates& lock) {
    Terms terms = in_house(lock.house);
    terms.covers = {lock.cover};
    if (lock.direct) terms.covers.push_back(lock.direct->house);
    text_.say_of("locked", terms, {{"cover", words_.house(lock.cover)}});
    if (lock.direct) tell(*lock.direct);
  }

  void tell(const logic::Pincer& pincer) {
    text_.say_of("pincer", in_house(pincer.house));
    recall_peer_steps();
  }

  void tell(const logic::NakedSubset& subset) { text_.say_of("naked_subset", in_house(subset.house)); }

  void tell(const logic::HiddenSubset& subset) {
    Terms terms = in_house(subset.house);
    if (subset.direct) terms.covers = {subset.direct->house};
    text_.say_of("hidden_subset", terms);
    if (subset.direct) tell(*subset.direct);
  }

  void tell(const logic::DirectSingle& single) {
    text_.say("direct", {{"removals", removals(words_, single.set_aside)},
                         {"digit", words_.digit(step_.placements.front().digit)},
                         {"house", words_.house(single.house)}});
  }

  void tell(const logic::Fish& fish) {
    text_.say_of("fish", {.digits = digits_, .cells = cells_, .houses = fish.lines, .covers = fish.covers});
  }

  void tell(const logic::StrongLinks& links) {
    follow(links.chain);
    text_.say_of(
        "ends",
        {.digits = digits_, .cells = cells_, .houses = links.strong_houses, .covers = links.weak_houses});
  }

  void tell(const logic::HingedWing& wing) {
    const DigitSet choices = board_.candidates(wing.hinge);
    const DigitSet shared = board_.candidates(wing.wings[0]) & board_.candidates(wing.wings[1]);
    const text::Argument digit{"digit", words_.digits(shared)};
    text_.say("hinge", {{"cell", words_.cell(wing.hinge)}, {"any_digit", words_.any_digit(choices)}});
    for (const Cell cell : wing.wings) {
      text_.say(
          "wing",
          {{"choice", words_.digits(board_.candidates(cell) - shared)}, {"cell", words_.cell(cell)}, digit});
    }
    const bool hinge_counts = !(choices & shared).empty();
    text_.say(
        "wing_result",
        {digit, {"any_cell", hinge_counts ? words_.any_cell(sorted(cells_)) : words_.any_cell(wing.wings)}});
  }

  void tell(const logic::LargeWing& wing) {
    text_.say_of("large_wing",
                 {.digits = digits_, .cells = wing.wings, .pivots = wing.hinge, .houses = {wing.house}},
                 {{"all", words_.cells(sorted(cells_))}});
  }

  void tell(const logic::DeadlyPattern& deadly) {
    Terms terms{digits_, deadly.cells, deadly.pivots, deadly.partners, deadly.way_out};
    if (deadly.house) terms.houses = {*deadly.house};
    text_.say_of(deadly.shape == logic::DeadlyPattern::Shape::Loop ? "rectangle" : "bug", terms);
    text_.say_of("escape_" + std::to_string(static_cast<int>(deadly.escape)), terms);
  }

  void tell(const logic::AlignedExclusion& aligned) {
    text_.say_of("aligned_pair", {.digits = digits_, .cells = aligned.witnesses, .pivots = aligned.pivots});
  }

  void tell(const logic::Cycle& cycle) {
    follow(cycle.chain);
    text_.say("cycle");
  }

  void tell(const logic::Refutation& refutation) {
    follow(refutation.chain);
    text_.say("contradiction");
  }

  void tell(const logic::Contradiction& contradiction) {
    follow(contradiction.chains.front());
    text_.say("also", {{"claims", consequences(contradiction.chains.back())}});
    text_.say("contradiction");
  }

  void tell(const logic::Cases& cases) {
    text_.say("cases");
    for (const logic::Chain& chain : cases.chains) follow(chain);
    text_.say("all_cases");
  }

  void tell(const logic::NarrowedConstraint& narrowed) {
    const Constraint& constraint = words_.geometry().constraints()[narrowed.constraint];
    text_.say_of(name_of(step_.technique), {.digits = digits_, .cells = constraint.cells},
                 {{"value", constraint.value}});
  }

  void tell(const logic::RuleEvidencePtr& own) { RuleEvidence::of(own).tell(text_); }

  void follow(const logic::Chain& chain) {
    text_.say("suppose", {{"assumption", claim(chain.front().from)}, {"claims", consequences(chain)}});
  }

  std::string consequences(const logic::Chain& chain) const {
    std::string claims;
    for (std::size_t i = 0; i < chain.size(); ++i) {
      // A claim that rests on several others has a link from each.
      if (i > 0 && chain[i].to == chain[i - 1].to) continue;
      const std::string next = claim(chain[i].to);
      claims = i == 0 ? next : words_.say("step.then", {{"first", claims}, {"last", next}});
    }
    return claims;
  }

  std::string claim(const logic::Claim& claim) const {
    const std::string key =
        std::string(claim.is_in ? "step.is" : "step.is_not") + (claim.cells.size() > 1 ? "_in" : "");
    return words_.say(key, {{"digit", words_.digit(claim.digit)},
                            {"cell", words_.cell(claim.cells.front())},
                            {"cells", words_.cells(claim.cells)},
                            {"any_cell", words_.any_cell(claim.cells)}});
  }

  const Wording& words_;
  const logic::Board& board_;
  const logic::Step& step_;
  DigitSet digits_;
  std::vector<Cell> cells_;
  Sentences text_;
};

}  // namespace

std::string reasoning(const Wording& wording, const logic::Board& board, const logic::Step& step) {
  return Narrator(wording, board, step).tell();
}

std::string conclusion(const Wording& wording, const logic::Step& step) {
  std::string text;
  for (const auto [cell, digit] : step.placements) {
    text += wording.say("step.place", {{"digit", wording.digit(digit)}, {"cell", wording.cell(cell)}}) + ' ';
  }
  if (!step.eliminations.empty())
    text += wording.say("step.remove", {{"removals", removals(wording, step.eliminations)}});
  return std::string(trim(text));
}

std::string describe(const Wording& wording, const logic::Board& board, const logic::Step& step) {
  return reasoning(wording, board, step) + ' ' + conclusion(wording, step);
}

std::string notation(const Wording& wording) {
  const Geometry& geometry = wording.geometry();
  const Cell sample = geometry.cell_at({1, 2}).value();
  std::string text = wording.say("phrase.notation", {{"cell", wording.cell(sample)}});
  // Only where houses go by a number that the edge of the grid does not show.
  if (geometry.kind().variant->blocks == Blocks::Boxes && geometry.span() == geometry.size()) {
    text += ' ' + wording.say("phrase.box_numbers");
  }
  return text;
}

}  // namespace gridpress::explain
