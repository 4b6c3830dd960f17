#pragma once

#include <array>

#include "grid/bands/bands.h"
#include "grid/geometry.h"
#include "grid/singles.h"

namespace gridpress::bands {

/// Whether the geometry's houses are just the boxes, rows and columns of a 9×9.
bool has_bands(const Geometry& geometry);

/// A set of cells for each digit, from 1.
using ByDigit = std::array<OneDigit, 9>;

ByDigit cells_by_digit(const Digits& digits);

/// A classic 9×9 that has a solution, filled a round of singles at a time.
class BandGrid {
 public:
  BandGrid() = default;
  explicit BandGrid(const Digits& givens);

  const OneDigit& open() const { return open_; }
  const ByDigit& placed() const { return placed_; }
  OneDigit places(Digit digit) const { return may_hold_[digit - 1] & open_; }
  /// The open cells with one candidate.
  OneDigit naked() const;
  int empty_count() const { return count(open_); }
  Digits digits() const;

  void place(Cell cell, Digit digit) {
    const OneDigit spot = only(cell);
    put(digit - 1, spot);
    open_ &= ~spot;
  }
  /// Undoes a placement, and with it every `strike` of that digit.
  void take_back(Cell cell, Digit digit) {
    const OneDigit spot = only(cell);
    placed_[digit - 1] &= ~spot;
    may_hold_[digit - 1] = ~houses_of(placed_[digit - 1]);
    open_ |= spot;
  }
  void strike(Cell cell, Digit digit) { may_hold_[digit - 1] &= ~only(cell); }

  /// Fills all that are open now, but none that this opens.
  Round fill_round(Singles singles);
  /// Fills rounds until the goal's cells are filled, which gives true, or there is none.
  bool finish(Singles singles, const OneDigit& goal = kAllCells);

 private:
  struct Filled {
    OneDigit all{};
    OneDigit hidden_in_boxes{};
  };

  Filled fill(Singles singles);

  void put(int index, const OneDigit& cells) {
    placed_[index] |= cells;
    may_hold_[index] &= ~houses_of(cells);
  }

  ByDigit placed_{};
  ByDigit may_hold_{};  ///< It means nothing outside `open_`, so that filling a cell touches one digit only.
  OneDigit open_{};
};

}  // namespace gridpress::bands
