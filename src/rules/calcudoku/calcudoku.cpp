#include "rules/calcudoku/calcudoku.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/strings.h"
#include "explain/rule_hooks.h"
#include "rules/calcudoku/cage_steps.h"
#include "rules/calcudoku/drafts.h"
#include "rules/calcudoku/limits.h"
#include "rules/calcudoku/techniques.h"
#include "rules/rule_hooks.h"
#include "solve/rule_hooks.h"

namespace gridpress::calcudoku {
namespace {

Narrowing narrowed_by(const Fillings& fillings, std::span<DigitSet> options) {
  Packed all = 0;
  for (std::size_t i = 0; i < options.size(); ++i) all |= packed(options[i], i);
  Packed kept = 0;
  DigitSet needed = DigitSet::up_to(kLargestSize);
  for_each_fitting(fillings, all, [&](Packed filling) {
    kept |= filling;
    needed &= digits_in(filling);
  });
  for (std::size_t i = 0; i < options.size(); ++i) options[i] = digits_at(kept, i);
  return {kept != 0, needed};
}

class TargetRule final : public Rule,
                         public solve::NarrowsOnItsBoard,
                         public generate::ShapesDrafts,
                         public generate::LimitsRecipes,
                         public logic::BringsTechniques,
                         public logic::LinksCandidates,
                         public explain::NamesItsTexts,
                         public rules::ChecksRecords {
 public:
  constexpr TargetRule(std::string_view name, Operation operation)
      : Rule(name, {.cell_count = takes_only_pairs(operation)
                                      ? Range<int>{2, 2}
                                      : Range<int>{operation == Operation::Add ? 1 : 2, kMostCells},
                    .cells_are_unordered = true,
                    .contact = Contact::Sides,
                    .narrows_fully = true,
                    .has_labels = true,
                    .value_name = "target",
                    .called = "the cages, their targets and their signs"}),
        operation_(operation) {}

  Narrowing narrow(const Constraint& cage, std::span<DigitSet> options) const override {
    return narrowed_by(*fillings_anywhere(operation_, cage.value, cage.cells.size()), options);
  }

  Narrowing narrow_on(const Geometry& board, const Constraint& cage,
                      std::span<DigitSet> options) const override {
    return narrowed_by(*fillings_of(operation_, cage.value, cage.cells, board.size()), options);
  }

  /// The four rules share one tiling, so only `draft` can draw their cages.
  std::vector<Constraint> propose(const Geometry&, const Digits&, Rng&) const override { return {}; }

  std::vector<mark::Mark> marks(const Geometry&, const Constraint& cage) const override {
    return {mark::Outline{cage.cells, /*is_heavy=*/true},
            mark::Label{cage.cells.front(), cage.value, cage.cells.size() > 1 ? sign_of(operation_) : ""}};
  }

  std::optional<generate::Draft> draft(const generate::Draft& full, const generate::Target& target, Rng& rng,
                                       generate::Cost& cost) const override {
    return fitted_draft(full, target, rng, cost);
  }

  std::optional<Diagnostic> refusal(const generate::Recipe& recipe) const override {
    return refusal_of(recipe);
  }

  std::span<const logic::RuleRung> rungs() const override { return calcudoku::rungs(); }

  std::vector<std::vector<logic::Candidate>> rivals(const logic::Board& board,
                                                    const Constraint& cage) const override {
    return rivals_by_target(board, {board, static_cast<int>(&cage - board.geometry().constraints().data())});
  }

  explain::RuleKeys keys() const override { return {"rules.targets", "rules.brief_targets", "targets"}; }

  /// Only the signs that the puzzle shows.
  text::Arguments arguments(const explain::Wording& wording) const override {
    std::vector<std::string> signs;
    for (const Rule* rule : wording.geometry().rules()) {
      const auto has_sign = [](const Constraint& cage) { return cage.cells.size() > 1; };
      if (std::ranges::any_of(wording.geometry().constraints_of(*rule), has_sign))
        signs.push_back(wording.say("rules.sign." + std::string(rule->name())));
    }
    if (signs.empty()) signs.push_back(wording.say("rules.sign.sum"));
    return {{"signs", wording.all_of(signs)}};
  }

  std::optional<Fault> fault_of(const Geometry& board, const Constraint& cage,
                                std::span<const Constraint> earlier) const override {
    for (const Constraint& other : earlier) {
      const auto shared = std::ranges::find_first_of(cage.cells, other.cells);
      if (shared == cage.cells.end()) continue;
      return Fault{
          fmt::format("overlaps the cage at {} in cell {} ({})",
                      board.cell_name(std::ranges::min(other.cells)), *shared, board.cell_name(*shared)),
          "put each cell in one cage"};
    }
    if (!fillings_of(operation_, cage.value, cage.cells, board.size())->empty()) return std::nullopt;
    return Fault{fmt::format("(at {}) has the {} {}, which its {} cannot make from the digits 1 to {}",
                             board.cell_name(std::ranges::min(cage.cells)), name(), cage.value,
                             counted(std::ssize(cage.cells), "cell"), board.size()),
                 "look for a mistyped value, rule or cell"};
  }

 private:
  Operation operation_;
};

constinit const TargetRule kTargetRules[] = {{"sum", Operation::Add},
                                             {"difference", Operation::Subtract},
                                             {"product", Operation::Multiply},
                                             {"quotient", Operation::Divide}};

}  // namespace

const Variant& variant() {
  // A cage of one cell does the work of a given.
  constexpr Range<Share> kNone{};
  static const Variant row{.name = "calcudoku",
                           .sizes = {3, 4, 5, 6, 7, 8, 9},
                           .blocks = Blocks::None,
                           .rules = {&kTargetRules[0], &kTargetRules[1], &kTargetRules[2], &kTargetRules[3]},
                           .levels = {.givens = {kNone, kNone, kNone, kNone, kNone, kNone},
                                      .caps = {{3, {3, "so small a grid has no room for harder steps"}}},
                                      .is_timed_by_area = true}};
  return row;
}

const Rule& rule_of(Operation operation) { return kTargetRules[static_cast<std::size_t>(operation)]; }

std::optional<Operation> operation_of(const Rule& rule) {
  for (const Operation operation : kOperations) {
    if (&rule == &rule_of(operation)) return operation;
  }
  return std::nullopt;
}

}  // namespace gridpress::calcudoku
