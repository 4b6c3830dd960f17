#include "rules/rising/evidence.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace gridpress::rising {
namespace {

std::string key_for(const char* stem, Side side) {
  return std::string(stem) + (side == Side::Below ? "_below" : "_above");
}

std::string rule_name(const explain::Wording& wording, int constraint) {
  return std::string(wording.geometry().constraints()[constraint].rule->name());
}

/// "4 < r1c2 < r1c3". In a line that runs from right to left, the signs are mirrored with it.
std::string inequality(const explain::Wording& wording, const Chain& chain) {
  std::string text = wording.cell(chain.cell());
  for (const Link& link : chain.links) {
    const bool is_digit = chain.starts_filled && &link == &chain.links.back();
    const std::string next = is_digit ? wording.digit(chain.start) : wording.cell(link.from);
    text.insert(chain.side == Side::Below ? 0 : text.size(),
                chain.side == Side::Below ? next + " < " : " < " + next);
  }
  return text;
}

explain::Nudge nudge_near(const explain::Wording& wording, int constraint, Cell cell) {
  return explain::nudge_towards(wording, rule_name(wording, constraint),
                                {wording.geometry().houses_of(cell).front()});
}

std::vector<int> constraints_in(const std::vector<Chain>& chains) {
  std::vector<int> all;
  for (const Chain& chain : chains) {
    for (const Link& link : chain.links) {
      if (std::ranges::count(all, link.constraint) == 0) all.push_back(link.constraint);
    }
  }
  return all;
}

}  // namespace

void BoundEvidence::tell(explain::Sentences& sentences) const {
  const explain::Wording& wording = sentences.wording();
  for (const Chain& chain : chains_) {
    sentences.say(rule_name(wording, chain.links.front().constraint),
                  {{"chain", inequality(wording, chain)}});
    sentences.say(key_for(chain.starts_filled ? "filled" : "open", chain.side),
                  {{"end", wording.cell(chain.links.back().from)},
                   {"start", wording.digit(chain.start)},
                   {"cell", wording.cell(cell())},
                   {"digit", wording.digit(chain.bound())}});
  }
}

explain::Nudge BoundEvidence::nudge(const explain::Wording& wording) const {
  return nudge_near(wording, chains_.front().links.front().constraint, cell());
}

explain::Focus BoundEvidence::focus(const Geometry&) const {
  explain::Focus focus{.area = {cell()}, .constraints = constraints_in(chains_)};
  for (const Chain& chain : chains_) {
    for (const Link& link : chain.links) focus.area.push_back(link.from);
  }
  // Three cells show a chain best.
  focus.remoteness = std::abs(static_cast<int>(focus.area.size()) - 3);
  return focus;
}

void ScanEvidence::tell(explain::Sentences& sentences) const {
  const explain::Wording& wording = sentences.wording();
  sentences.say_of("look_for", {.digits = digits(), .houses = {facts_.house}});
  if (!facts_.ruled_out.empty()) sentences.say_of("ruled_out", {.cells = facts_.ruled_out});
  for (const Side side : kSides) {
    std::vector<Cell> closed;
    std::vector<std::string> reasons;
    for (const Chain& chain : facts_.chains) {
      if (chain.side != side) continue;
      closed.push_back(chain.cell());
      reasons.push_back(inequality(wording, chain));
    }
    // A longer chain says all that its parts do.
    std::erase_if(reasons, [all = reasons](const std::string& part) {
      return std::ranges::any_of(all, [&](const std::string& other) {
        return other != part && other.find(part) != std::string::npos;
      });
    });
    if (!closed.empty())
      sentences.say_of(key_for("closed", side), {.cells = closed}, {{"chains", wording.all_of(reasons)}});
  }
}

explain::Nudge ScanEvidence::nudge(const explain::Wording& wording) const {
  return explain::nudge_towards(wording, "digit", {facts_.house});
}

explain::Focus ScanEvidence::focus(const Geometry& geometry) const {
  explain::Focus focus{.area = geometry.house(facts_.house).cells,
                       .houses = {facts_.house},
                       .constraints = constraints_in(facts_.chains)};
  focus.remoteness =
      std::abs(static_cast<int>(focus.constraints.size()) - 2) + static_cast<int>(facts_.ruled_out.size());
  return focus;
}

void ForkEvidence::tell(explain::Sentences& sentences) const {
  sentences.say_of(key_for("fork", facts_.side),
                   {.digits = facts_.needed, .cells = facts_.prongs, .houses = {facts_.house}},
                   {{"cell", sentences.wording().cell(cell())}});
}

explain::Nudge ForkEvidence::nudge(const explain::Wording& wording) const {
  return explain::nudge_towards(wording, rule_name(wording, facts_.constraints.front()), {facts_.house});
}

explain::Focus ForkEvidence::focus(const Geometry&) const {
  explain::Focus focus{.area = facts_.prongs,
                       .houses = {facts_.house},
                       .constraints = facts_.constraints,
                       .remoteness = static_cast<int>(facts_.constraints.size()) - 2};
  focus.area.push_back(cell());
  return focus;
}

void ShutoutEvidence::tell(explain::Sentences& sentences) const {
  std::vector<Cell> others = facts_.places;
  std::erase_if(others, [&](Cell place) { return std::ranges::count(facts_.linked, place) > 0; });
  const explain::Terms terms{.digits = DigitSet::of(facts_.digit),
                             .cells = facts_.places,
                             .pivots = facts_.linked,
                             .partners = others,
                             .extra = digits(),
                             .houses = {facts_.house}};
  sentences.say_of("shutout_places", terms);
  sentences.say_of(others.empty() ? "shutout_all" : "shutout_some", terms,
                   {{"cell", sentences.wording().cell(cell())}});
  sentences.say_of("shutout_none", terms);
}

explain::Nudge ShutoutEvidence::nudge(const explain::Wording& wording) const {
  return explain::nudge_towards(wording, rule_name(wording, facts_.constraints.front()), {facts_.house});
}

explain::Focus ShutoutEvidence::focus(const Geometry& geometry) const {
  return {.area = geometry.house(facts_.house).cells,
          .houses = {facts_.house},
          .constraints = facts_.constraints,
          .remoteness =
              static_cast<int>(facts_.places.size() + facts_.constraints.size() - facts_.linked.size()) - 2};
}

}  // namespace gridpress::rising
