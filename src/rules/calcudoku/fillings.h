#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "grid/cells.h"
#include "rules/calcudoku/calcudoku.h"

// The ways to fill a cage.
namespace gridpress::calcudoku {

/// A set of digits for each cell of a cage, so that one test tells whether a filling fits the candidates.
///
///     bit    … 26 … 18   17 … 9   8 … 0
///     cell   … [   2  ]  [  1  ]  [  0  ]
using Packed = std::uint64_t;
inline constexpr int kLargestSize = 9;
inline constexpr int kMostCells = 64 / kLargestSize;

constexpr Packed packed(DigitSet digits, std::size_t index) {
  return Packed{digits.bits()} << kLargestSize * index;
}
constexpr DigitSet digits_at(Packed all, std::size_t index) {
  return DigitSet::from_bits(all >> kLargestSize * index & 0x1FF);
}
/// Those that any of the cells has.
constexpr DigitSet digits_in(Packed all) {
  all |= all >> 4 * kLargestSize;
  all |= all >> 2 * kLargestSize;
  return digits_at(all | all >> kLargestSize, 0);
}
/// The same digits for every cell.
constexpr Packed everywhere(DigitSet digits) { return digits.bits() * Packed{0x0040'2010'0804'0201}; }

/// Each has one digit a cell. In rising order.
using Fillings = std::vector<Packed>;

/// All that make the target from the digits up to `size`, with none twice in a row or column of that board.
std::shared_ptr<const Fillings> fillings_of(Operation operation, int target, std::span<const Cell> cells,
                                            int size);
/// The same for cells whose places are not known, so that any digit may repeat.
std::shared_ptr<const Fillings> fillings_anywhere(Operation operation, int target, std::size_t cell_count);

/// What the digits make; 0 if they do not divide.
int target_of(Operation operation, std::span<const Digit> digits);

template <class Visit>
void for_each_fitting(const Fillings& fillings, Packed options, Visit visit) {
  constexpr int kSmallCageBits = 4 * kLargestSize;
  for (auto next = fillings.begin(); next != fillings.end();) {
    const Packed filling = *next++;
    const Packed misfits = filling & ~options;
    if (misfits == 0) {
      visit(filling);
    } else if (misfits >> kSmallCageBits != 0) {
      // A large cage has thousands, and those that fail in the same cell stand together.
      next = std::upper_bound(next, fillings.end(), filling | (std::bit_floor(misfits) - 1));
    }
  }
}

/// What is left of `options` in the fillings that fit them; 0 if none does.
inline Packed fitted(const Fillings& fillings, Packed options) {
  Packed used = 0;
  for_each_fitting(fillings, options, [&](Packed filling) { used |= filling; });
  return used;
}

/// The digits that some cells of a cage hold in the fillings that fit.
struct DigitUse {
  DigitSet in_some;
  DigitSet in_all = DigitSet::up_to(kLargestSize);

  bool has_one_combination() const { return in_some == in_all; }
};

/// `cells` has all digits for those that count.
inline DigitUse digit_use(const Fillings& fillings, Packed options, Packed cells) {
  DigitUse use;
  for_each_fitting(fillings, options, [&](Packed filling) {
    const DigitSet digits = digits_in(filling & cells);
    use.in_some |= digits;
    use.in_all &= digits;
  });
  return use;
}

constexpr Packed whole_cell(std::size_t index) { return packed(DigitSet::up_to(kLargestSize), index); }

}  // namespace gridpress::calcudoku
