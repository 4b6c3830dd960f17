#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "explain/rule_evidence.h"
#include "rules/killer/open_sum.h"

// Why killer's steps hold, in words and in a diagram.
namespace gridpress::killer {

/// Open cells that must add up to a sum, and the digits that they can still use.
class SumEvidence : public explain::RuleEvidence {
 public:
  SumEvidence(const OpenSum& open, const SumFit& fit) : open_(open), digits_(open.digits_in(fit)) {}

  std::span<const Cell> cells() const override { return open_.cells(); }
  DigitSet digits() const override { return digits_; }
  int sum() const { return open_.sum(); }

 protected:
  void tell_sum(explain::Sentences& sentences, const explain::Terms& terms) const;

 private:
  OpenSum open_;
  DigitSet digits_;
};

/// The cells are those of one cage.
class CageEvidence final : public SumEvidence {
 public:
  /// Numbered as in the catalogue's `step.combination_` keys.
  enum class Reason : std::uint8_t {
    LastCell = 1,
    NoCombination,         ///< No combination for the sum has the digits that go.
    NoFittingCombination,  ///< None that fits the cells' candidates has them there.
    CageNeedsDigit,        ///< Every combination has `needed`, so it leaves cells that see its places.
    HouseNeedsCage,        ///< `house` has `needed` only in the cage, so the combination has it.
  };

  struct Facts {
    int cage = 0;  ///< An index into the geometry's constraints.
    Reason reason{};
    DigitSet needed{};
    std::optional<HouseId> house{};
  };

  CageEvidence(const OpenSum& open, const SumFit& fit, const Facts& facts)
      : SumEvidence(open, fit), facts_(facts) {}

  const Facts& facts() const { return facts_; }

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  std::vector<HouseId> houses() const;

  Facts facts_;
};

/// The sum is the difference between the total of some houses and the sums of some cages.
class RuleOf45Evidence final : public SumEvidence {
 public:
  enum class Side : std::uint8_t {
    Innies,  ///< The cages lie inside the houses, and the cells are the rest of the houses.
    Outies,  ///< The cages cover the houses, and the cells stick out of them.
  };

  struct Facts {
    Side side{};
    std::vector<HouseId> houses;
    std::vector<int> cages;
  };

  RuleOf45Evidence(const OpenSum& open, const SumFit& fit, Facts facts)
      : SumEvidence(open, fit), facts_(std::move(facts)) {}

  const Facts& facts() const { return facts_; }

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  Facts facts_;
};

}  // namespace gridpress::killer
