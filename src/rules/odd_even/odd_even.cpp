#include "rules/odd_even/odd_even.h"

#include <string>

#include "explain/rule_hooks.h"
#include "grid/line_moves.h"
#include "rules/odd_even/parity_steps.h"

namespace gridpress::odd_even {
namespace {

constexpr DigitSet kOddDigits = DigitSet::from_bits(0b101010101);
constexpr DigitSet kEvenDigits = DigitSet::from_bits(0b010101010);

class ParityRule final : public Rule, public logic::BringsTechniques, public explain::NamesItsTexts {
 public:
  explicit constexpr ParityRule(std::string_view name)
      : Rule(name, {.cell_count = {1, 1},
                    .cells_are_unordered = true,
                    .may_be_dug = true,
                    .allows_moving_lines = true,
                    .narrows_fully = true,
                    .called = "the cells marked odd and even"}) {}

  Narrowing narrow(const Constraint&, std::span<DigitSet> options) const override {
    options[0] &= digits_of(*this);
    return {.is_possible = !options[0].empty()};
  }

  /// With every cell marked, digging would leave hardly a given and a grid that is mostly grey.
  std::vector<Constraint> propose(const Geometry& board, const Digits& solution, Rng& rng) const override {
    std::vector<Constraint> marked;
    for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
      if (digits_of(*this).contains(solution[cell]) && rng.below(5) < 3) marked.push_back({this, 0, {cell}});
    }
    return marked;
  }

  std::vector<mark::Mark> marks(const Geometry&, const Constraint& marked) const override {
    return {mark::Patch{marked.cells.front(), digits_of(*this) == kOddDigits}};
  }

  std::span<const logic::RuleRung> rungs() const override { return parity_rungs(); }

  explain::RuleKeys keys() const override {
    return {.paragraph = "rules." + std::string(name()), .advice = "parity"};
  }
};

constinit const ParityRule kOdd("odd");
constinit const ParityRule kEven("even");

}  // namespace

const Variant& variant() {
  static const Variant row{
      .name = "odd-even",
      .sizes = {4, 6, 9},
      .rules = {&kOdd, &kEven},
      .levels = {.givens = {{{3, 8}, {4, 9}}, {{1, 4}, {1, 3}}},
                 .marks = {{1, 3}, {1, 3}, {3, 10}, {1, 4}, {1, 5}, {1, 5}},
                 .caps = {{4, {3, "the marks on so small a grid give way to easier techniques"}}},
                 .is_timed_by_area = true},
      .move_lines = move_within_bands};
  return row;
}

DigitSet digits_of(const Rule& rule) {
  if (&rule == &kOdd) return kOddDigits;
  return &rule == &kEven ? kEvenDigits : DigitSet();
}

}  // namespace gridpress::odd_even
