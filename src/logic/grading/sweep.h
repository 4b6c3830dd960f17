#pragma once

#include <cstdint>
#include <vector>

#include "grid/puzzle.h"
#include "logic/step.h"

namespace gridpress::logic {

/// Which singles a sweep fills. Each of the first three includes those before it.
enum class Singles : std::uint8_t { LastCells, HiddenInBlocks, Hidden, Naked, All };

/// The singles that were open at one moment.
struct Round {
  int empty = 0;  ///< Cells, before the round.
  int filled = 0;
  int hidden_in_blocks = 0;
  int naked = 0;
};

/// Fills singles a round at a time. Most of any grading is singles, so this keeps none of a Board's
/// indexes and builds no steps.
class Sweep {
 public:
  explicit Sweep(const Puzzle& puzzle);

  const Digits& digits() const { return digits_; }
  int empty_count() const { return static_cast<int>(empty_.size()); }
  bool is_solved() const { return empty_.empty(); }

  /// Fills all that are open now, but none that this opens.
  Round fill_round(Singles singles);
  /// Fills rounds until there is none. True if that solves the puzzle.
  bool finish(Singles singles);
  void apply(const Steps& steps);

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
