#include "grid/bands/band_grid.h"

#include <bit>

namespace gridpress::bands {
namespace {

/// Of each triad that runs down a column, at the top row: whether it has a cell, and whether several.
struct Triads {
  explicit Triads(const OneDigit& cells) {
    const OneDigit middle = cells >> 9;
    const OneDigit bottom = cells >> 18;
    once = (cells | middle | bottom) & kTopRow;
    twice = ((cells & middle) | ((cells | middle) & bottom)) & kTopRow;
  }

  OneDigit once;
  OneDigit twice;
};

// These give the whole of each house that has several of the cells: boxes and columns by their top row.

OneDigit crowded_boxes(const Triads& triads) {
  const auto& [once, twice] = triads;
  const OneDigit starts =
      (twice | twice >> 1 | twice >> 2 | (once & (once >> 1 | once >> 2)) | (once >> 1 & once >> 2)) & 0111;
  return (starts << 3) - starts;
}

OneDigit crowded_columns(const Triads& triads) {
  OneDigit next;
  pick_bands<1, 2, 0>(triads.once, next);
  return in_any_band(triads.twice | (triads.once & next));
}

OneDigit crowded_rows(const OneDigit& cells) {
  // The ends keep an empty row from borrowing from the next.
  OneDigit rows = cells & ((cells | kRowEnds) - kRowStarts);
  fill_rows(rows);
  return rows;
}

OneDigit alone_in_box(const OneDigit& cells) { return cells & ~fill_columns(crowded_boxes(Triads(cells))); }

OneDigit alone_in_line(const OneDigit& cells) {
  return cells & ~(crowded_rows(cells) & fill_columns(crowded_columns(Triads(cells))));
}

}  // namespace

bool has_bands(const Geometry& geometry) {
  return geometry.has_only_houses() && geometry.size() == 9 && geometry.houses().size() == 27 &&
         geometry.house(0).kind == HouseKind::Box;
}

ByDigit cells_by_digit(const Digits& digits) {
  std::array<std::array<std::uint32_t, 4>, 10> words{};
#pragma GCC unroll 27
  for (int bit = 0; bit < 27; ++bit) {
#pragma GCC unroll 3
    for (int band = 0; band < 3; ++band) words[digits[band * 27 + bit]][band] |= 1U << bit;
  }
  ByDigit cells;
  for (int index = 0; index < 9; ++index) cells[index] = std::bit_cast<OneDigit>(words[index + 1]);
  return cells;
}

BandGrid::BandGrid(const Digits& givens) : placed_(cells_by_digit(givens)), open_(kAllCells) {
  for (int index = 0; index < 9; ++index) {
    may_hold_[index] = ~houses_of(placed_[index]);
    open_ &= ~placed_[index];
  }
}

OneDigit BandGrid::naked() const {
  OneDigit once{};
  OneDigit twice{};
#pragma GCC unroll 9
  for (const OneDigit& cells : may_hold_) {
    twice |= once & cells;
    once |= cells;
  }
  return open_ & ~twice;
}

Digits BandGrid::digits() const {
  // The four bits of every cell's digit, so that no branch depends on where the digits stand.
  std::array<OneDigit, 4> planes{};
#pragma GCC unroll 9
  for (int digit = 1; digit <= 9; ++digit) {
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit) {
      if ((digit >> bit & 1) != 0) planes[bit] |= placed_[digit - 1];
    }
  }
  Digits digits(81);
  Digit* const cells = digits.data();
  for (int cell = 0; cell < 27; ++cell) {
    const OneDigit three =
        (planes[0] & 1) | (planes[1] & 1) << 1 | (planes[2] & 1) << 2 | (planes[3] & 1) << 3;
#pragma GCC unroll 3
    for (int band = 0; band < 3; ++band) cells[band * 27 + cell] = static_cast<Digit>(three[band]);
#pragma GCC unroll 4
    for (OneDigit& plane : planes) plane >>= 1;
  }
  return digits;
}

inline BandGrid::Filled BandGrid::fill(Singles singles) {
  const bool takes_naked = singles >= Singles::Naked;
  const bool scans_lines = singles == Singles::Hidden || singles == Singles::All;
  const bool scans_boxes = scans_lines || singles == Singles::HiddenInBlocks;
  // The last cell of a house is a single of every sort, and like a naked one it has just one candidate.
  Filled filled{.hidden_in_boxes = scans_boxes ? OneDigit{} : alone_in_box(open_)};
  const OneDigit plain = takes_naked ? naked() : filled.hidden_in_boxes | alone_in_line(open_);
  for (int index = 0; index < 9; ++index) {
    const OneDigit places = may_hold_[index] & open_;
    OneDigit found = places & plain;
    if (scans_boxes) {
      const OneDigit hidden = alone_in_box(places);
      filled.hidden_in_boxes |= hidden;
      found |= scans_lines ? hidden | alone_in_line(places) : hidden;
    }
    put(index, found);
    filled.all |= found;
  }
  open_ &= ~filled.all;
  return filled;
}

Round BandGrid::fill_round(Singles singles) {
  Round round{.empty = empty_count(), .naked = count(naked())};
  const Filled filled = fill(singles);
  round.filled = count(filled.all);
  round.hidden_in_blocks = count(filled.hidden_in_boxes);
  return round;
}

[[gnu::flatten]] bool BandGrid::finish(Singles singles, const OneDigit& goal) {
  while (any(goal & open_)) {
    if (!any(fill(singles).all)) return false;
  }
  return true;
}

}  // namespace gridpress::bands
