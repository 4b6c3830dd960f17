#include "rules/calcudoku/evidence.h"

#include <set>
#include <string>

namespace gridpress::calcudoku {
namespace {

/// A longer list would not be read.
constexpr std::size_t kMostWaysTold = 5;

/// In the form that follows "in", like a house.
std::string name_of_cage(const explain::Wording& wording, const Constraint& cage) {
  return wording.say("house.cage", {{"cell", wording.cell(cage.cells.front())}});
}

/// "6 − 2", or "2 × 2 × 3": each set of digits once, whatever its order in the cage.
std::vector<std::string> ways_to_fill(const explain::Wording& wording, const Constraint& cage,
                                      Packed options) {
  const Operation operation = operation_of(*cage.rule).value();
  std::set<std::multiset<Digit>> ways;
  for_each_fitting(*fillings_of(operation, cage.value, cage.cells, wording.geometry().size()), options,
                   [&](Packed filling) {
                     std::multiset<Digit> way;
                     for (std::size_t i = 0; i < cage.cells.size(); ++i)
                       way.insert(digits_at(filling, i).lowest());
                     ways.insert(way);
                   });
  // Only Arabic digits make sums that are read from the right. In other such text the last term comes first.
  const bool is_turned = wording.catalogue().right_to_left() && wording.digit(1) != "١";
  const bool falls = takes_only_pairs(operation) != is_turned;
  const std::string sign = "\u00A0" + std::string(sign_of(operation)) + "\u00A0";
  std::vector<std::string> texts;
  for (const std::multiset<Digit>& way : ways) {
    std::string& text = texts.emplace_back();
    for (const Digit digit : way) {
      if (!text.empty()) text.insert(falls ? 0 : text.size(), sign);
      text.insert(falls ? 0 : text.size(), wording.digit(digit));
    }
  }
  return texts;
}

}  // namespace

void TargetEvidence::tell(explain::Sentences& sentences) const {
  const explain::Wording& wording = sentences.wording();
  const Constraint& cage = wording.geometry().constraints()[cage_];
  const explain::Terms terms{.digits = digits(), .cells = cells(), .houses = facts_.houses};
  const std::string name = cage.cells.size() == 1 ? "alone" : std::string(cage.rule->name());
  if (facts_.reason == Reason::LineTotal) tell_total(sentences, terms);
  sentences.say("target." + name, {{"cage", name_of_cage(wording, cage)}, {"target", cage.value}});
  if (cage.cells.size() == 1) return;
  if (facts_.reason == Reason::LineNeedsCage) return sentences.say_of("target.needed", terms);
  tell_ways(sentences, terms);
  if (facts_.reason == Reason::CageClaims) sentences.say_of("target.claims", terms);
}

void TargetEvidence::tell_total(explain::Sentences& sentences, const explain::Terms& terms) const {
  const explain::Wording& wording = sentences.wording();
  const int size = wording.geometry().size();
  const int total = static_cast<int>(facts_.houses.size()) * size * (size + 1) / 2;
  if (facts_.is_rest_known && facts_.sums.size() == 1) {
    const int sum = facts_.sums.front();
    sentences.say_of("target.exact_total", terms, {{"total", total}, {"known", total - sum}});
    return sentences.say_of(cells_.size() == 1 ? "rest_one" : "rest", terms, {{"sum", sum}});
  }
  std::vector<std::string> sums;
  for (const int sum : facts_.sums) sums.push_back(wording.catalogue().number(sum));
  sentences.say_of("target.total", terms, {{"total", total}});
  sentences.say_of(cells_.size() == 1 ? "target.rest_one" : "target.rest", terms,
                   {{"sums", wording.any_of(sums)}});
}

void TargetEvidence::tell_ways(explain::Sentences& sentences, const explain::Terms& terms) const {
  const explain::Wording& wording = sentences.wording();
  const std::vector<std::string> ways =
      ways_to_fill(wording, wording.geometry().constraints()[cage_], facts_.options);
  const bool is_by_table = facts_.reason == Reason::UnusedDigits;
  if (ways.size() <= kMostWaysTold) {
    sentences.say(is_by_table ? "target.ways" : "target.fitting_ways", {{"ways", wording.any_of(ways)}});
  } else if (facts_.reason != Reason::CageClaims) {
    sentences.say_of(is_by_table ? "target.many_ways" : "target.many_fitting_ways", terms);
  }
}

explain::Nudge TargetEvidence::nudge(const explain::Wording& wording) const {
  if (facts_.reason == Reason::LineTotal) return explain::nudge_towards(wording, "line_total", facts_.houses);
  const Constraint& cage = wording.geometry().constraints()[cage_];
  const bool factorises = facts_.reason == Reason::UnusedDigits && cage.rule == &rule_of(Operation::Multiply);
  return {factorises ? "factors" : "cage", name_of_cage(wording, cage), cage.cells};
}

explain::Focus TargetEvidence::focus(const Geometry& geometry) const {
  const std::vector<Cell>& cage = geometry.constraints()[cage_].cells;
  // A cage of one cell shows nothing of arithmetic.
  explain::Focus focus{.houses = facts_.houses,
                       .constraints = {cage_},
                       .remoteness = cage.size() == 1 ? 10 : static_cast<int>(facts_.reason)};
  if (facts_.reason != Reason::LineTotal) {
    focus.area = cage;
    return focus;
  }
  std::set<int> cages;
  for (const HouseId house : facts_.houses) {
    for (const Cell cell : geometry.house(house).cells) {
      focus.area.push_back(cell);
      cages.insert(geometry.constraints_at(cell).begin(), geometry.constraints_at(cell).end());
    }
  }
  focus.constraints.assign(cages.begin(), cages.end());
  return focus;
}

}  // namespace gridpress::calcudoku
