#pragma once

#include <array>
#include <cstdint>

#include "solve/general/board_masks.h"

namespace gridpress::solve {

enum class Progress : std::uint8_t { None, Some, Contradiction };

/// A board being solved, as a map for each digit of where it may still go. Digits count from 0 here.
///
///     open       may_hold[d]    places(d)
///     1 0 1 1      1 1 0 0       1 0 0 0     Filling a cell clears it in `open` alone,
///     1 1 0 1  &   0 0 1 1   =   0 0 0 1     so that it costs the same for any number
///     0 1 1 1      1 1 0 0       0 1 0 0     of digits.
///     1 1 1 0      0 0 0 0       0 0 0 0
template <int Words>
class DigitMaps {
 public:
  using Masks = BoardMasks<Words>;
  using Cells = typename Masks::Cells;
  using Houses = typename Masks::Houses;

  /// Each digit placed is written to `grid`. Copies share it, so a search finds its latest path there.
  DigitMaps(const Masks& masks, Digit* grid) : masks_(&masks), grid_(grid), open_(masks.cells) {
    for (int digit = 0; digit < masks.size; ++digit) maps_[digit] = {masks.cells, {}, masks.houses};
  }

  const Cells& open() const { return open_; }
  Cells places(int digit) const { return maps_[digit].may_hold & open_; }
  bool may_hold(int cell, int digit) const { return maps_[digit].may_hold.contains(cell); }
  const Houses& houses_without(int digit) const { return maps_[digit].missing_from; }
  /// Where the latest contradiction showed.
  const Houses& culprits() const { return culprits_; }

  DigitSet candidates(int cell) const {
    std::uint32_t bits = 0;
    for (int digit = masks_->size; digit-- > 0;) bits = bits * 2 + may_hold(cell, digit);
    return DigitSet::from_bits(bits);
  }

  /// False if two givens clash.
  bool place_givens(const Digits& givens) {
    bool fits = true;
    given_cells(givens).for_each([&](int cell) {
      fits &= may_hold(cell, givens[cell] - 1);
      place(cell, givens[cell] - 1);
    });
    return fits;
  }

  void place(int cell, int digit) {
    maps_[digit].may_hold -= masks_->peers[cell];
    maps_[digit].missing_from -= masks_->houses_of[cell];
    open_.erase(cell);
    grid_[cell] = static_cast<Digit>(digit + 1);
  }

  /// Undoes a placement on a board where nothing has been deduced. The digit is placed only in `homes`.
  void take_back(int cell, int digit, const Cells& homes) {
    open_.insert(cell);
    Cells seen;
    (homes - open_).for_each([&](int home) { seen |= masks_->peers[home]; });
    maps_[digit].may_hold = masks_->cells - seen;
    maps_[digit].missing_from |= masks_->houses_of[cell];
  }

  void rule_out(int cell, int digit) { maps_[digit].may_hold.erase(cell); }

  Progress naked_singles() {
    Cells once;
    Cells twice;
    for (int digit = 0; digit < masks_->size; ++digit) {
      twice |= once & maps_[digit].may_hold;
      once |= maps_[digit].may_hold;
    }
    if (const Cells dead = open_ - once; !dead.empty()) return blame(masks_->houses_of[dead.lowest()]);
    const Cells singles = open_ - twice;
    if (singles.empty()) return Progress::None;
    for (int digit = 0; digit < masks_->size; ++digit) {
      // A single that an earlier one has just robbed of its digit shows as dead next time.
      (maps_[digit].may_hold & singles).for_each([&](int cell) {
        if (may_hold(cell, digit)) place(cell, digit);
      });
    }
    return Progress::Some;
  }

  /// Places hidden singles in `houses`, and with `kLocked` applies locked candidates too. Digits
  /// whose places have not changed are skipped, so every call must name the same houses.
  template <bool kLocked>
  Progress scan(const Houses& houses) {
    Progress progress = Progress::None;
    for (int digit = 0; digit < masks_->size; ++digit) {
      const Progress found = scan_digit<kLocked>(digit, houses);
      if (found == Progress::Contradiction) return found;
      if (found == Progress::Some) progress = found;
    }
    return progress;
  }

  /// Fills each of `houses` that has one cell left.
  Progress last_cells(const Houses& houses) {
    const Cells before = open_;
    houses.for_each([&](int house) {
      const Cells left = open_ & masks_->cells_of[house];
      if (left.has_several() || left.empty()) return;
      for (int digit = 0; digit < masks_->size; ++digit) {
        if (houses_without(digit).contains(house)) place(left.lowest(), digit);
      }
    });
    return open_ == before ? Progress::None : Progress::Some;
  }

 private:
  struct Map {
    Cells may_hold;
    std::array<Cells, 2> scanned;  ///< The digit's places at the last scan of either sort.
    Houses missing_from;
  };

  template <bool kLocked>
  Progress scan_digit(int digit, const Houses& houses) {
    Map& map = maps_[digit];
    Cells now = places(digit);
    Cells& scanned = map.scanned[kLocked];
    if (now == scanned && !now.empty()) return Progress::None;
    scanned = now;
    const bool fits = (map.missing_from & houses).all_of([&](int house) {
      const Cells here = now & masks_->cells_of[house];
      if (here.has_several()) {
        if constexpr (kLocked) now = map.may_hold = without_locked(now, here, house);
      } else if (!here.empty()) {
        place(here.lowest(), digit);
        now = places(digit);
      } else if (map.missing_from.contains(house)) {
        culprits_ = {};
        culprits_.insert(house);
        return false;
      }
      return true;
    });
    if (!fits) return Progress::Contradiction;
    return now == scanned ? Progress::None : Progress::Some;
  }

  /// Gathered first, since a branch on each cell would be mispredicted half the time.
  static Cells given_cells(const Digits& givens) {
    return Cells::where(static_cast<int>(givens.size()), [&](int cell) { return givens[cell] != kBlank; });
  }

  /// If `here`, a digit's places in `house`, all lie in another house too, it is nowhere else in that one.
  Cells without_locked(Cells all, const Cells& here, int house) const {
    Houses crossing = masks_->houses_of[here.lowest()] & masks_->houses_of[here.highest()];
    crossing.erase(house);
    crossing.for_each([&](int other) {
      if ((here - masks_->cells_of[other]).empty()) all -= masks_->cells_of[other] - here;
    });
    return all;
  }

  Progress blame(const Houses& houses) {
    culprits_ = houses;
    return Progress::Contradiction;
  }

  const Masks* masks_;
  Digit* grid_;
  Cells open_;
  Houses culprits_;
  std::array<Map, Masks::kMaxDigits> maps_;
};

}  // namespace gridpress::solve
