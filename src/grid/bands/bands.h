#pragma once

#include <array>
#include <bit>
#include <cstdint>

// The rules of classic 9×9 as arithmetic on vectors. A word holds one digit's places in one band:
//
//      0  1  2 |  3  4  5 |  6  7  8      A triad is three cells that share a box and a line.
//      9 10 11 | 12 13 14 | 15 16 17      Bit b of band n is cell 27 n + b.
//     18 19 20 | 21 22 23 | 24 25 26
//
// A digit takes four lanes, so a vector of 128 bits holds one digit, and one of 256 bits two:
//
//     [ band 0 | band 1 | band 2 | zero ] [ band 0 | band 1 | band 2 | zero ]
//
// The compiler's vector types become SSE2, AVX2 or NEON as the caller's target allows. Nothing here
// branches on the puzzle, which is what makes it fast. Vectors go by reference, because the way to
// pass them by value depends on that target.
namespace gridpress::bands {

using OneDigit [[gnu::vector_size(16)]] = std::uint32_t;
using TwoDigits [[gnu::vector_size(32)]] = std::uint32_t;

// In octal a figure is a triad, and three figures are a row.
inline constexpr std::uint32_t kBand = 0777'777'777;
inline constexpr OneDigit kAllCells{kBand, kBand, kBand, 0};
inline constexpr std::uint32_t kTopRow = 0777;
inline constexpr std::uint32_t kRowStarts = 0001'001'001;
inline constexpr std::uint32_t kRowEnds = 0400'400'400;

/// Lanes of `out` take the lanes A, B, C of the same digit.
template <int A, int B, int C>
void pick_bands(const OneDigit& from, OneDigit& out) {
  out = __builtin_shufflevector(from, from, A, B, C, 3);
}
template <int A, int B, int C>
void pick_bands(const TwoDigits& from, TwoDigits& out) {
  out = __builtin_shufflevector(from, from, A, B, C, 3, A + 4, B + 4, C + 4, 7);
}

/// `out` takes a set of cells in the lanes of every digit.
inline void spread(const OneDigit& cells, OneDigit& out) { out = cells; }
inline void spread(const OneDigit& cells, TwoDigits& out) {
  out = __builtin_shufflevector(cells, cells, 0, 1, 2, 3, 0, 1, 2, 3);
}

/// The lanes of a vector's first and second digit.
inline std::array<OneDigit, 2> halves(const OneDigit& both) { return {both, OneDigit{}}; }
inline std::array<OneDigit, 2> halves(const TwoDigits& both) {
  return {__builtin_shufflevector(both, both, 0, 1, 2, 3), __builtin_shufflevector(both, both, 4, 5, 6, 7)};
}

inline bool any(const OneDigit& cells) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
  return (words[0] | words[1]) != 0;
}

/// Without the library call that std::popcount costs in a build for any x86-64.
inline int count(const OneDigit& cells) {
  OneDigit sums = cells - (cells >> 1 & 0x55555555);
  sums = (sums & 0x33333333) + (sums >> 2 & 0x33333333);
  sums = (sums + (sums >> 4)) & 0x0F0F0F0F;
  return static_cast<int>((sums[0] + sums[1] + sums[2]) * 0x01010101 >> 24);
}

inline OneDigit only(int cell) {
  const OneDigit band_numbers{0, 1, 2, 3};
  return static_cast<OneDigit>(band_numbers == static_cast<std::uint32_t>(cell / 27)) & (1U << cell % 27);
}

/// The other cells of a cell's houses.
struct Housemates {
  OneDigit box{};
  OneDigit row{};
  OneDigit column{};
};

inline const std::array<Housemates, 81> kHousemates = [] {
  std::array<Housemates, 81> mates{};
  for (int a = 0; a < 81; ++a) {
    for (int b = 0; b < 81; ++b) {
      if (a == b) continue;
      if (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) mates[a].box |= only(b);
      if (a / 9 == b / 9) mates[a].row |= only(b);
      if (a % 9 == b % 9) mates[a].column |= only(b);
    }
  }
  return mates;
}();

/// Grows each row that has a cell to the whole row.
template <class Vector>
void fill_rows(Vector& cells) {
  constexpr std::uint32_t kRest = kBand & ~kRowEnds;
  const Vector ends = (((cells & kRest) + kRest) | cells) & kRowEnds;
  cells = (ends + ends) - (ends >> 8);
}

/// Copies each band's top row, which alone may have cells, to the two below.
inline OneDigit fill_columns(const OneDigit& top) { return top | top << 9 | top << 18; }

/// Gives every band the cells of all three.
inline OneDigit in_any_band(const OneDigit& cells) {
  OneDigit next;
  OneDigit last;
  pick_bands<1, 2, 0>(cells, next);
  pick_bands<2, 0, 1>(cells, last);
  return cells | next | last;
}

/// The boxes, rows and columns that have any of the cells.
inline OneDigit houses_of(const OneDigit& cells) {
  const OneDigit triads = (cells | cells >> 9 | cells >> 18) & kTopRow;
  const OneDigit boxes = (triads | triads >> 1 | triads >> 2) & 0111;
  OneDigit rows = cells;
  fill_rows(rows);
  return rows | fill_columns(in_any_band(triads) | ((boxes << 3) - boxes));
}

/// A digit takes one triad in each row and each box of a band. So a triad stays only if the other two
/// rows and boxes can be paired off too. This is pointing and claiming along rows, all at once.
///
///     t . .      t . .
///     . a .  or  . . a
///     . . b      . b .
template <class Vector>
void lock_rows(Vector& places) {
  const Vector triads = (places | places >> 1 | places >> 2) & 0111'111'111;
  const Vector next_box = (triads >> 3 & 0011'011'011) | (triads << 6 & 0100'100'100);
  const Vector next_row = triads >> 9 | triads << 18;
  const Vector next_both = next_box >> 9 | next_box << 18;
  const Vector paired = (triads & next_both) | (next_box & next_row);
  const Vector beside = (paired >> 3 & 0011'011'011) | (paired << 6 & 0100'100'100);
  const Vector kept = beside >> 9 | beside << 18;
  places &= (kept << 3) - kept;
}

/// The same along columns, where the three bands stand for the three boxes.
template <class Vector>
void lock_columns(Vector& places) {
  const Vector triads = (places | places >> 9 | places >> 18) & kTopRow;
  const Vector next_column = (triads >> 1 & 0333) | (triads << 2 & 0444);
  Vector next_band;
  Vector next_both;
  pick_bands<1, 2, 0>(triads, next_band);
  pick_bands<1, 2, 0>(next_column, next_both);
  const Vector paired = (triads & next_both) | (next_column & next_band);
  Vector kept;
  pick_bands<1, 2, 0>((paired >> 1 & 0333) | (paired << 2 & 0444), kept);
  places &= kept | kept << 9 | kept << 18;
}

}  // namespace gridpress::bands
