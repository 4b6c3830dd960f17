#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "explain/rule_evidence.h"

namespace gridpress::rules {

/// Evidence whose finder says on the spot how it is told. Its nudge points at the focus's first house, or
/// else at the block of the first cell.
class ToldEvidence final : public explain::RuleEvidence {
 public:
  struct Facts {
    std::vector<Cell> cells;  ///< Open ones, at least one.
    DigitSet digits;
    std::string_view nudge;
    explain::Focus focus;
  };
  /// Must hold copies of what it needs, as the board moves on.
  using Teller = std::function<void(explain::Sentences&, const Facts&)>;

  static logic::RuleEvidencePtr of(Facts facts, Teller teller) {
    return std::make_shared<ToldEvidence>(std::move(facts), std::move(teller));
  }

  ToldEvidence(Facts facts, Teller teller) : facts_(std::move(facts)), teller_(std::move(teller)) {}

  std::span<const Cell> cells() const override { return facts_.cells; }
  DigitSet digits() const override { return facts_.digits; }
  void tell(explain::Sentences& sentences) const override { teller_(sentences, facts_); }
  explain::Focus focus(const Geometry&) const override { return facts_.focus; }

  explain::Nudge nudge(const explain::Wording& wording) const override {
    const std::vector<HouseId>& houses = facts_.focus.houses;
    const HouseId house =
        houses.empty() ? wording.geometry().houses_of(cells().front()).front() : houses.front();
    return explain::nudge_towards(wording, facts_.nudge, {house});
  }

 private:
  Facts facts_;
  Teller teller_;
};

}  // namespace gridpress::rules
