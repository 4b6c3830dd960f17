#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "explain/rule_evidence.h"
#include "rules/calcudoku/open_cage.h"

namespace gridpress::calcudoku {

/// Why a step that starts from one cage holds, in words and in a diagram.
class TargetEvidence final : public explain::RuleEvidence {
 public:
  /// From the plainest.
  enum class Reason : std::uint8_t {
    LastCell,
    UnusedDigits,   ///< No filling has the digits that go.
    Misfits,        ///< None that fits the candidates has them there.
    CageClaims,     ///< Every filling that fits puts the digit in the house.
    LineNeedsCage,  ///< The house has the digit only in the cage.
    LineTotal,      ///< The cage's cells in the houses must add up to one of `sums`.
  };

  struct Facts {
    Reason reason{};
    Packed cells = 0;    ///< Those that the step is about.
    Packed options = 0;  ///< What the fillings that it speaks of fit.
    DigitSet digits{};
    std::vector<HouseId> houses{};
    std::vector<int> sums{};
    bool is_rest_known = false;  ///< Whether the houses' other cells can have only one sum.
  };

  TargetEvidence(const OpenCage& cage, Facts facts)
      : cage_(cage.index()), cells_(cage.cells_in(facts.cells)), facts_(std::move(facts)) {}

  const Facts& facts() const { return facts_; }
  std::span<const Cell> cells() const override { return cells_; }
  DigitSet digits() const override { return facts_.digits; }

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  void tell_total(explain::Sentences& sentences, const explain::Terms& terms) const;
  void tell_ways(explain::Sentences& sentences, const explain::Terms& terms) const;

  int cage_;
  std::vector<Cell> cells_;
  Facts facts_;
};

}  // namespace gridpress::calcudoku
