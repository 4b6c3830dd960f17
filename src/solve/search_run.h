#pragma once

#include <cstdint>
#include <vector>

#include "solve/search.h"

namespace gridpress::solve {

/// What one run of a search is after, and how far it has got.
struct SearchRun {
  std::int64_t limit = 1;
  Nodes budget = 0;
  std::vector<Digits>* first = nullptr;  ///< Takes the first two solutions.
  const Digits* guide = nullptr;         ///< A grid that the solution probably resembles.
  Rng* rng = nullptr;                    ///< Makes the guesses random.
  SearchResult result;

  bool wants_solution() const { return first != nullptr && result.solutions < 2; }

  /// Whether to go on.
  bool count_solution() { return ++result.solutions < limit; }

  /// Whether the budget allows it.
  bool count_guess() {
    result.ran_out = result.nodes >= budget;
    if (!result.ran_out) ++result.nodes;
    return !result.ran_out;
  }

  /// Which of a cell's candidates to try first.
  Digit pick(int cell, DigitSet digits) const {
    if (guide != nullptr && digits.contains((*guide)[cell])) return (*guide)[cell];
    if (rng != nullptr) {
      for (int skip = rng->below(digits.size()); skip > 0; --skip) digits.erase(digits.lowest());
    }
    return digits.lowest();
  }
};

}  // namespace gridpress::solve
