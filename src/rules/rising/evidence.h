#pragma once

#include <span>
#include <utility>
#include <vector>

#include "explain/rule_evidence.h"
#include "rules/rising/bounds.h"

// Why the steps on signs and thermometers hold, in words and in a diagram.
namespace gridpress::rising {

/// The step is about some digits in one cell.
class CellEvidence : public explain::RuleEvidence {
 public:
  explicit CellEvidence(Cell cell, DigitSet digits) : cell_(cell), digits_(digits) {}

  std::span<const Cell> cells() const override { return {&cell_, 1}; }
  DigitSet digits() const override { return digits_; }

 protected:
  Cell cell() const { return cell_; }

 private:
  Cell cell_;
  DigitSet digits_;
};

/// One chain bounds the cell, or one from each side.
class BoundEvidence final : public CellEvidence {
 public:
  BoundEvidence(DigitSet digits, std::vector<Chain> chains)
      : CellEvidence(chains.front().cell(), digits), chains_(std::move(chains)) {}

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  std::vector<Chain> chains_;
};

/// Chains keep a digit out of all its places in a house but one.
class ScanEvidence final : public CellEvidence {
 public:
  struct Facts {
    HouseId house = 0;
    std::vector<Chain> chains{};
    std::vector<Cell> ruled_out{};  ///< The house's empty cells that lack the candidate.
  };

  ScanEvidence(logic::Candidate found, Facts facts)
      : CellEvidence(found.cell, DigitSet::of(found.digit)), facts_(std::move(facts)) {}

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  Facts facts_;
};

/// Several cells of one house, which need as many different digits, lie on one side of the cell.
class ForkEvidence final : public CellEvidence {
 public:
  struct Facts {
    Side side{};
    HouseId house = 0;
    std::vector<Cell> prongs;
    DigitSet needed;  ///< The outermost digits that they could share.
    std::vector<int> constraints;
  };

  ForkEvidence(Cell cell, DigitSet digits, Facts facts)
      : CellEvidence(cell, digits), facts_(std::move(facts)) {}

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  Facts facts_;
};

/// The step's digits in the cell would close every place that another has in a house.
class ShutoutEvidence final : public CellEvidence {
 public:
  struct Facts {
    HouseId house = 0;
    Digit digit = 0;
    std::vector<Cell> places;
    std::vector<Cell> linked{};  ///< The places that signs close. Any other is the cell, or sees it.
    std::vector<int> constraints{};
  };

  ShutoutEvidence(Cell cell, DigitSet digits, Facts facts)
      : CellEvidence(cell, digits), facts_(std::move(facts)) {}

  void tell(explain::Sentences& sentences) const override;
  explain::Nudge nudge(const explain::Wording& wording) const override;
  explain::Focus focus(const Geometry& geometry) const override;

 private:
  Facts facts_;
};

}  // namespace gridpress::rising
