#pragma once

#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

/// A deadly pattern would give a puzzle a second solution, so one of the extra candidates in its
/// pivots must be true. These are the conclusions that unique loops and BUGs share.
class Escapes {
 public:
  /// The pattern has its shape, its cells and digits, and its extra digits as the way out.
  Escapes(const Board& board, Technique technique, Rating rating, DeadlyPattern pattern);

  const DeadlyPattern& pattern() const { return pattern_; }
  /// The houses that hold all the pivots.
  std::vector<HouseId> houses() const;

  /// For a pattern with one pivot.
  Step only_pivot() &&;
  /// For a pattern with one extra digit.
  void add_shared_extra(Steps& steps) const;
  /// With the naked subsets of `count`, in which the pivots count as one cell.
  Steps subsets(HouseId house, int count) const;
  /// For a digit that the house has only in the two pivots.
  Step locked_digit(HouseId house, Digit digit, std::vector<Candidate> eliminations) const;

 private:
  Step step(DeadlyPattern pattern, DeadlyPattern::Escape escape, std::vector<Candidate> eliminations) const;

  const Board& board_;
  Technique technique_;
  Rating rating_;
  DeadlyPattern pattern_;
};

}  // namespace gridpress::logic
