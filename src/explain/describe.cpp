#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.h"
#include "explain/explain.h"
#include "explain/family.h"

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

/// Tells why one step holds, sentence by sentence.
class Narrator {
 public:
  Narrator(const Wording& wording, const logic::Board& board, const logic::Step& step)
      : words_(wording), board_(board), step_(step) {}

  std::string tell() && {
    reason();
    if (!step_.set_aside.empty()) {
      say("direct", {{"removals", removals(words_, step_.set_aside)},
                     {"digit", words_.digit(step_.placements.front().digit)},
                     {"house", words_.house(step_.covers.back())}});
    }
    return std::move(text_);
  }

 private:
  void say(const std::string& key, const text::Arguments& arguments = {}) {
    if (!text_.empty()) text_ += ' ';
    text_ += words_.say("step." + key, arguments);
  }

  /// The placeholders that most sentences choose from.
  text::Arguments evidence() const {
    return {{"digit", words_.digits(step_.digits)},     {"digits", words_.digits(step_.digits)},
            {"cells", words_.cells(step_.cells)},       {"any_cell", words_.any_cell(step_.cells)},
            {"pivots", words_.cells(step_.pivots)},     {"any_pivot", words_.any_cell(step_.pivots)},
            {"partners", words_.cells(step_.partners)}, {"extra", words_.any_digit(step_.extra_digits)},
            {"houses", words_.houses(step_.houses)},    {"covers", words_.houses(step_.covers)}};
  }

  void reason() {
    switch (family_of(step_.technique)) {
      case Family::LastCell:
        return say("last_cell", evidence());
      case Family::HiddenSingle:
        return hidden_single();
      case Family::NakedSingle:
        return say("naked_single", {{"cell", words_.cell(step_.placements.front().cell)},
                                    {"digit", words_.digit(step_.placements.front().digit)}});
      case Family::Locked:
        return say_with("locked", {"cover", words_.house(step_.covers.front())});
      case Family::NakedSubset:
        return say("naked_subset", evidence());
      case Family::HiddenSubset:
        return say("hidden_subset", evidence());
      case Family::Fish:
        return say("fish", evidence());
      case Family::StrongLinks:
        follow(step_.chains.front());
        return say("ends", evidence());
      case Family::HingedWing:
        return hinged_wing();
      case Family::LargeWing:
        return say_with("large_wing", {"all", words_.cells(wing_cells(step_))});
      case Family::Rectangle:
        say("rectangle", evidence());
        return escape();
      case Family::Bug:
        say("bug", evidence());
        return escape();
      case Family::AlignedPair:
        return say("aligned_pair", evidence());
      case Family::Cycle:
        follow(step_.chains.front());
        return say("cycle");
      case Family::Chain:
        follow(step_.chains.front());
        return say("contradiction");
      case Family::Forcing:
        return forcing();
      case Family::Cage:
        return cage();
      case Family::HouseSum:
        return house_sum();
      case Family::Trial:
        return say("trial");
    }
  }

  void say_with(const std::string& key, text::Argument more) {
    text::Arguments arguments = evidence();
    arguments.push_back(std::move(more));
    say(key, arguments);
  }

  void hidden_single() {
    std::vector<Cell> blockers;
    for (const Candidate blocker : step_.blockers) blockers.push_back(blocker.cell);
    std::ranges::sort(blockers);
    const bool is_scan = !blockers.empty() && is_plain_to_see(board_, step_);
    say_with(is_scan ? "scan" : "hidden_single", {"blockers", words_.cells(blockers)});
  }

  void hinged_wing() {
    const Cell hinge = step_.pivots.front();
    const DigitSet shared = board_.candidates(step_.cells[0]) & board_.candidates(step_.cells[1]);
    const text::Argument digit{"digit", words_.digits(shared)};
    say("hinge", {{"cell", words_.cell(hinge)}, {"any_digit", words_.any_digit(board_.candidates(hinge))}});
    for (const Cell wing : step_.cells) {
      say("wing",
          {{"choice", words_.digits(board_.candidates(wing) - shared)}, {"cell", words_.cell(wing)}, digit});
    }
    const bool hinge_counts = !(board_.candidates(hinge) & shared).empty();
    say("wing_result",
        {digit, {"any_cell", words_.any_cell(hinge_counts ? wing_cells(step_) : step_.cells)}});
  }

  /// How a pattern with two solutions is avoided.
  void escape() { say("escape_" + std::to_string(step_.type), evidence()); }

  void cage() {
    const int index = step_.cages.front();
    say("cage", {{"cage", words_.cage(index)}, {"sum", words_.geometry().cages()[index].value}});
    if (step_.cells.size() < words_.geometry().cages()[index].cells.size()) remainder();
    if (step_.placements.empty()) say("combination_" + std::to_string(step_.type), evidence());
  }

  void house_sum() {
    const int size = words_.geometry().size();
    const int total = static_cast<int>(step_.houses.size()) * size * (size + 1) / 2;
    say_with(step_.type == 1 ? "innies" : "outies", {"total", total});
    remainder();
  }

  void remainder() { say_with(step_.cells.size() == 1 ? "rest_one" : "rest", {"sum", step_.sum}); }

  void forcing() {
    const bool has_cases = !step_.pivots.empty() || !step_.houses.empty();
    if (!has_cases) {
      follow(step_.chains.front());
      say("also", {{"claims", consequences(step_.chains.back())}});
      return say("contradiction");
    }
    say("cases");
    for (const logic::Chain& chain : step_.chains) follow(chain);
    say("all_cases");
  }

  void follow(const logic::Chain& chain) {
    say("suppose", {{"assumption", claim(chain.front().from)}, {"claims", consequences(chain)}});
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
  std::string text_;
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

}  // namespace gridpress::explain
