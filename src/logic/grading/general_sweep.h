#pragma once

#include <cstdint>
#include <vector>

#include "grid/puzzle.h"
#include "grid/singles.h"

namespace gridpress::logic {

/// A Sweep on any geometry, cell by cell.
class GeneralSweep {
 public:
  explicit GeneralSweep(const Puzzle& puzzle);

  const Digits& digits() const { return digits_; }
  int empty_count() const { return static_cast<int>(empty_.size()); }

  void place(Cell cell, Digit digit);
  void strike(Cell cell, Digit digit) { candidates_[cell] &= ~DigitSet::of(digit).bits(); }

  Round fill_round(Singles singles);
  bool finish(Singles singles);

 private:
  struct HouseDigits {
    std::uint32_t missing = 0;
    std::uint32_t once = 0;   ///< The digits with a place in the house.
    std::uint32_t twice = 0;  ///< Those with two or more.
    std::uint32_t hidden = 0;
  };

  void count_places(Singles singles);
  void write(Cell cell, std::uint32_t digit_bit);

  const Geometry* geometry_;
  int block_count_ = 0;
  Digits digits_;
  std::vector<Cell> empty_;
  std::vector<std::uint32_t> candidates_;  ///< Brought up to date with the houses at each round.
  std::vector<HouseDigits> tallies_;
};

}  // namespace gridpress::logic
