#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "grid/bands/band_grid.h"
#include "grid/digits.h"

namespace gridpress::bands {

/// Counts the digits that each cell has, as far as `Most`.
template <class Vector, int Most>
struct Counter {
  void add(const Vector& places) {
#pragma GCC unroll 4
    for (int n = Most - 1; n > 0; --n) above[n] |= above[n - 1] & places;
    above[0] |= places;
  }

  /// The cells with more than `n` digits, over both halves of the vectors.
  OneDigit more_than(int n) const {
    OneDigit cells = halves(above[n])[0] | halves(above[n])[1];
    for (int i = 0; i < n; ++i) cells |= halves(above[i])[0] & halves(above[n - 1 - i])[1];
    return cells;
  }

  std::array<Vector, Most> above{};
};

/// Where each digit of a classic 9×9 may go, solved cells included. Digits count from 0 here.
/// With two digits to a vector, a tenth that has no places fills the last one.
template <class Vector>
class Board {
 public:
  void start(const ByDigit& clues) {
    OneDigit blanks = kAllCells;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) blanks &= ~clues[digit];
#pragma GCC unroll 10
    for (int digit = 0; digit < kVectors * kPerVector; ++digit) {
      set_places(digit, digit < 9 ? clues[digit] | blanks : OneDigit{});
    }
    undecided_ = blanks;
  }

  /// Applies singles and locked candidates until nothing changes. False at a contradiction.
  bool settle();

  /// The cells with several candidates, as of the last settle().
  const OneDigit& undecided() const { return undecided_; }

  /// Those of them with two candidates, or else with three, or else all.
  OneDigit least_undecided() const {
    Counter<Vector, 4> counter;
#pragma GCC unroll 9
    for (const Vector& places : places_) counter.add(places);
    if (const OneDigit pairs = undecided_ & ~counter.more_than(2); any(pairs)) return pairs;
    const OneDigit triples = undecided_ & ~counter.more_than(3);
    return any(triples) ? triples : undecided_;
  }

  DigitSet candidates(int cell) const {
    std::uint32_t bits = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) bits |= (word(digit, cell / 27) >> cell % 27 & 1) << digit;
    return DigitSet::from_bits(bits);
  }

  /// Leaves the cell only the digits in `kept`.
  void restrict_to(int cell, DigitSet kept) {
    const OneDigit cells = only(cell);
    Vector spot;
    spread(cells, spot);
#pragma GCC unroll 9
    for (int i = 0; i < kVectors; ++i) {
      Vector digit_bits;
      digit_bits_of(i, digit_bits);
      places_[i] &= ~(spot & static_cast<Vector>((digit_bits & kept.bits()) == 0));
    }
    if (kept.is_single()) undecided_ &= ~cells;
  }

  /// No cell may be undecided.
  void write(Digits& grid) const {
    grid.resize(81);
    Digit* const cells = grid.data();
    for (int digit = 0; digit < 9; ++digit) {
      for (int band = 0; band < 3; ++band) {
        std::uint32_t rest = word(digit, band);
#pragma GCC unroll 3
        for (int row = 0; row < 3; ++row, rest &= rest - 1) {
          cells[band * 27 + std::countr_zero(rest)] = static_cast<Digit>(digit + 1);
        }
      }
    }
  }

 private:
  static constexpr int kDigitBytes = sizeof(OneDigit);
  static constexpr int kPerVector = sizeof(Vector) / kDigitBytes;
  static constexpr int kVectors = (9 + kPerVector - 1) / kPerVector;

  /// Each lane of vector `i` gets the bit that stands for its digit in a DigitSet.
  static void digit_bits_of(int i, Vector& bits) {
    bits = Vector{};
#pragma GCC unroll 8
    for (int lane = 0; lane < kPerVector * 4; ++lane) bits[lane] = 1U << (i * kPerVector + lane / 4);
  }

  std::uint32_t word(int digit, int band) const {
    return places_[digit / kPerVector][digit % kPerVector * 4 + band];
  }

  void set_places(int digit, const OneDigit& cells) {
    std::memcpy(reinterpret_cast<char*>(places_.data()) + digit * sizeof cells, &cells, sizeof cells);
  }

  alignas(sizeof(Vector)) std::array<Vector, kVectors> places_;
  OneDigit undecided_;
};

template <class Vector>
bool Board<Vector>::settle() {
  for (;;) {
    Vector undecided;
    spread(undecided_, undecided);
    std::array<Vector, kVectors> narrowed;
    std::array<Vector, kVectors> alone;
    Counter<Vector, 2> claims;
    Vector broken{};
    // Each step goes through all digits before the next begins, so that the processor can overlap them.
#pragma GCC unroll 9
    for (int i = 0; i < kVectors; ++i) {
      // A naked single takes its row from the digit's other places. Box and column then follow.
      const Vector naked = places_[i] & ~undecided;
      Vector taken = naked;
      fill_rows(taken);
      narrowed[i] = places_[i] & (naked | ~taken);
    }
#pragma GCC unroll 9
    for (Vector& places : narrowed) lock_rows(places);
#pragma GCC unroll 9
    for (Vector& places : narrowed) lock_columns(places);
#pragma GCC unroll 9
    for (int i = 0; i < kVectors; ++i) {
      // Every hidden single, of a box or a column too, is by now alone in its row.
      Vector crowded = narrowed[i] & (narrowed[i] - kRowStarts);
      broken |= crowded & ~undecided;  // Two naked singles of one digit in a row.
      fill_rows(crowded);
      alone[i] = narrowed[i] & ~crowded;
      claims.add(alone[i]);
    }

    Vector claimed;
    spread(claims.more_than(0), claimed);
    Counter<Vector, 2> counter;
    Vector changes{};
#pragma GCC unroll 9
    for (int i = 0; i < kVectors; ++i) {
      const Vector places = (narrowed[i] & ~claimed) | alone[i];
      changes |= places ^ places_[i];
      counter.add(places);
      places_[i] = places;
    }
    // A digit with no room in some house loses all its places, which soon leaves a cell empty.
    if (any(halves(broken)[0] | halves(broken)[1] | claims.more_than(1) |
            (kAllCells ^ counter.more_than(0)))) {
      return false;
    }
    const OneDigit still_undecided = counter.more_than(1);
    const bool has_changed = any(halves(changes)[0] | halves(changes)[1] | (still_undecided ^ undecided_));
    undecided_ = still_undecided;
    if (!has_changed) return true;
  }
}

}  // namespace gridpress::bands
