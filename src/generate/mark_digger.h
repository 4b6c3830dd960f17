#pragma once

#include <optional>
#include <vector>

#include "generate/draft.h"
#include "solve/solver.h"

namespace gridpress::generate {

/// Takes out constraints whose rule has `may_be_dug`, once the givens are settled.
class MarkDigger {
 public:
  /// Drops those that tell nothing, as all their cells are given, and any that the target's toolbox shows
  /// to be spare. The price of all work is added to `cost`.
  MarkDigger(const Draft& draft, const Target& target, Rng& rng, Cost& cost);

  /// Whether a mark is yet to be tried, and the target can do without one more.
  bool has_next() const { return !untried_.empty() && count_ > fewest_; }
  /// The puzzle without the next mark, if a search within the budget shows it to have just one solution.
  std::optional<Puzzle> try_next(solve::Nodes budget);
  /// Goes on from what try_next gave.
  void accept(Puzzle puzzle);

  const Puzzle& puzzle() const { return puzzle_; }

 private:
  Puzzle puzzle_;
  std::vector<Constraint> untried_;
  int count_ = 0;
  int fewest_;
  Cost& cost_;
};

}  // namespace gridpress::generate
