#include "logic/step.h"

#include <initializer_list>
#include <span>

namespace gridpress::logic {
namespace {

std::vector<Cell> joined(std::initializer_list<std::span<const Cell>> parts) {
  std::vector<Cell> all;
  for (const std::span<const Cell> part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

struct PatternCells {
  using Cells = std::vector<Cell>;

  Cells operator()(const LastCell&) const { return {step.placements.front().cell}; }
  Cells operator()(const HiddenSingle&) const { return {step.placements.front().cell}; }
  Cells operator()(const NakedSingle&) const { return {step.placements.front().cell}; }
  Cells operator()(const Trial&) const { return {step.placements.front().cell}; }
  Cells operator()(const HingedWing& wing) const { return {wing.wings[0], wing.wings[1], wing.hinge}; }
  Cells operator()(const LargeWing& wing) const { return joined({wing.wings, wing.hinge}); }
  Cells operator()(const DeadlyPattern& deadly) const {
    return joined({deadly.cells, deadly.pivots, deadly.partners});
  }
  Cells operator()(const AlignedExclusion& aligned) const {
    return joined({aligned.witnesses, aligned.pivots});
  }
  Cells operator()(const Cycle&) const { return {}; }
  Cells operator()(const Refutation&) const { return {}; }
  Cells operator()(const Contradiction&) const { return {}; }
  Cells operator()(const Cases& cases) const { return cases.cell ? Cells{*cases.cell} : Cells{}; }
  Cells operator()(const RuleEvidencePtr& own) const { return joined({own->cells()}); }

  template <class Family>
  Cells operator()(const Family& evidence) const {
    return evidence.cells;
  }

  const Step& step;
};

struct PatternDigits {
  DigitSet operator()(const RuleEvidencePtr& own) const { return own->digits(); }

  template <class Family>
  DigitSet operator()(const Family& evidence) const {
    if constexpr (requires { evidence.digits; }) {
      return evidence.digits;
    } else if constexpr (requires { evidence.digit; }) {
      return DigitSet::of(evidence.digit);
    } else {
      DigitSet digits;
      for (const Candidate placed : step.placements) digits.insert(placed.digit);
      for (const Candidate gone : step.eliminations) digits.insert(gone.digit);
      return digits;
    }
  }

  const Step& step;
};

}  // namespace

std::vector<Cell> pattern_cells(const Step& step) { return std::visit(PatternCells{step}, step.evidence); }

DigitSet pattern_digits(const Step& step) { return std::visit(PatternDigits{step}, step.evidence); }

}  // namespace gridpress::logic
