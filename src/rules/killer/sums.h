#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "grid/digits.h"
#include "rules/killer/cages.h"

// The arithmetic of cages, for boards whose digits go no higher than kMaxSumDigit.
namespace gridpress::killer {

inline constexpr int kMaxSumDigit = 9;

/// The sets of `count` different digits that add up to `sum`; none if there is no such set.
std::span<const DigitSet> combinations(int count, int sum);

/// What a cage still asks for, going by its sum and its own filled cells alone.
struct CageRest {
  int open_cells = 0;
  int sum = 0;
  int combination_count = 0;
  DigitSet digits;  ///< Those that occur in any of the combinations.
};

CageRest rest_of(const Cage& cage, const Digits& digits, int size);

/// What is left of some cells' options once they must add up to a sum.
struct SumFit {
  std::array<DigitSet, kMaxSumDigit> options{};  ///< For each cell; all empty if the sum is out of reach.
  DigitSet needed;                               ///< Digits that one of the cells must hold.

  bool is_possible() const { return !options.front().empty(); }
  /// Leaves the cells their options, as a rule's `narrow` does.
  Narrowing narrow(std::span<DigitSet> cells) const {
    std::copy_n(options.begin(), cells.size(), cells.begin());
    return {is_possible(), needed};
  }
};

/// For one to nine cells whose digits differ, and among which all of `wanted` occur. Exact: each
/// option that is left is part of a way to fill all the cells.
SumFit fit_distinct(std::span<const DigitSet> options, int sum, DigitSet wanted = {});

/// The same for one to six cells that may repeat a digit.
SumFit fit_repeating(std::span<const DigitSet> options, int sum);

}  // namespace gridpress::killer
