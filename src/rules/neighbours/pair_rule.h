#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/names.h"
#include "explain/rule_hooks.h"
#include "generate/draft.h"
#include "grid/rule.h"
#include "logic/rule_hooks.h"

namespace gridpress::neighbours {

/// What stands on the border between two cells. The names are in the keys of catalogue texts.
enum class Sign : std::uint8_t { Bar, WhiteDot, BlackDot, NoBar, NoDot };
constexpr auto names_of(Sign) { return std::array{"bar", "white_dot", "black_dot", "no_bar", "no_dot"}; }

/// Says which two digits may stand side by side. They share a line, so they always differ.
class PairRule final : public Rule,
                       public generate::ShapesDrafts,
                       public logic::BringsTechniques,
                       public logic::LinksCandidates,
                       public explain::NamesItsTexts {
 public:
  constexpr PairRule(std::string_view name, Sign sign, bool (*holds)(int, int))
      : Rule(name, {.cell_count = {2, 2},
                    .cells_are_unordered = true,
                    .contact = Contact::Sides,
                    .is_always_marked = sign < Sign::NoBar,
                    .is_unmarked = sign >= Sign::NoBar,
                    .narrows_fully = true,
                    .called = "the marks between cells, and that none is left out"}),
        sign_(sign) {
    for (Digit a = 1; a <= kHighestDigit; ++a) {
      for (Digit b = 1; b <= kHighestDigit; ++b) {
        if (a != b && holds(a, b)) partners_[a].insert(b);
      }
    }
  }

  Sign sign() const { return sign_; }

  /// The digits that may stand beside one of these, on the largest board.
  DigitSet partners(DigitSet digits) const {
    DigitSet all;
    for (const Digit digit : digits) all |= partners_[digit];
    return all;
  }

  Narrowing narrow(const Constraint& pair, std::span<DigitSet> options) const override;
  std::vector<Constraint> propose(const Geometry& board, const Digits& solution, Rng& rng) const override;
  std::vector<mark::Mark> marks(const Geometry& geometry, const Constraint& pair) const override;
  std::optional<generate::Draft> draft(const generate::Draft& full, const generate::Target& target, Rng& rng,
                                       generate::Cost& cost) const override;
  std::span<const logic::RuleRung> rungs() const override;
  std::vector<std::vector<logic::Candidate>> rivals(const logic::Board& board,
                                                    const Constraint& pair) const override;
  explain::RuleKeys keys() const override;

 private:
  static constexpr Digit kHighestDigit = 9;

  Sign sign_;
  std::array<DigitSet, kHighestDigit + 1> partners_{};
};

}  // namespace gridpress::neighbours
