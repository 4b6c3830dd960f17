#pragma once

#include <array>
#include <span>
#include <utility>

#include "logic/board/board.h"
#include "logic/step.h"
#include "rules/killer/sums.h"

namespace gridpress::killer {

/// Open cells with a known sum, and their candidates.
class OpenSum {
 public:
  /// Filled cells among `cells` are taken off the sum.
  OpenSum(const logic::Board& board, std::span<const Cell> cells, int sum) : sum_(sum) {
    for (const Cell cell : cells) {
      sum_ -= board.digits()[cell];
      if (board.digits()[cell] != kBlank) continue;
      cells_[count_] = cell;
      candidates_[count_++] = board.candidates(cell);
    }
  }

  int size() const { return static_cast<int>(count_); }
  int sum() const { return sum_; }
  std::span<const Cell> cells() const { return {cells_.data(), count_}; }
  SumFit fit(DigitSet wanted = {}) const { return fit_distinct({candidates_.data(), count_}, sum_, wanted); }
  SumFit fit_with_repeats() const { return fit_repeating({candidates_.data(), count_}, sum_); }

  OpenSum assuming(std::size_t index, Digit digit) const {
    OpenSum assumed = *this;
    assumed.candidates_[index] = DigitSet::of(digit);
    return assumed;
  }

  bool loses_to(const SumFit& fit) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (!(candidates_[i] - fit.options[i]).empty()) return fit.is_possible();
    }
    return false;
  }

  /// The digits that some cell can still take.
  DigitSet digits_in(const SumFit& fit) const {
    DigitSet digits;
    for (std::size_t i = 0; i < count_; ++i) digits |= fit.options[i];
    return digits;
  }

  /// A step that fills the only cell, or leaves several just what fits.
  logic::Step step(logic::Technique technique, logic::Rating rating, const SumFit& fit,
                   logic::RuleEvidencePtr evidence) const {
    logic::Step step{.technique = technique, .rating = rating, .evidence = std::move(evidence)};
    if (count_ == 1) {
      step.placements = {{cells_[0], fit.options[0].lowest()}};
      return step;
    }
    for (std::size_t i = 0; i < count_; ++i) {
      for (const Digit digit : candidates_[i] - fit.options[i])
        step.eliminations.push_back({cells_[i], digit});
    }
    return step;
  }

 private:
  std::array<Cell, kMaxSumDigit> cells_{};
  std::array<DigitSet, kMaxSumDigit> candidates_{};
  std::size_t count_ = 0;
  int sum_;
};

}  // namespace gridpress::killer
