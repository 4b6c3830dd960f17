#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/board/board.h"
#include "logic/board/sets.h"
#include "logic/step.h"

// What the pattern searches have in common.
namespace gridpress::logic {

/// Finds `count` items whose masks together have `width` bits: cells and their digits for a naked
/// subset, digits and their places for a hidden one, rows and their columns for a fish.
class SubsetSearch {
 public:
  SubsetSearch(int count, int width) : count_(count), width_(width) {}

  /// Passes over a mask that is too wide, or that stands for a single.
  void offer(int item, std::uint32_t mask) {
    offers_[offered_] = {1U << item, mask};
    offered_ += static_cast<int>((mask & (mask - 1)) != 0 && count_bits(mask) <= width_);
  }

  /// Calls `visit(items, united masks)` for each subset. `seed` is a mask that all of them include.
  template <class Visit>
  void run(const Visit& visit, std::uint32_t seed = 0) const {
    extend(0, count_, {0, seed}, visit);
  }

 private:
  struct Subset {
    std::uint32_t items;
    std::uint32_t mask;
  };

  template <class Visit>
  void extend(int first, int wanted, Subset subset, const Visit& visit) const {
    for (int i = first; i + wanted <= offered_; ++i) {
      const Subset larger{subset.items | offers_[i].items, subset.mask | offers_[i].mask};
      const int width = count_bits(larger.mask);
      if (width > width_) continue;
      if (wanted > 1) {
        extend(i + 1, wanted - 1, larger, visit);
      } else if (width == width_) {
        visit(larger.items, larger.mask);
      }
    }
  }

  int count_;
  int width_;
  int offered_ = 0;
  std::array<Subset, kMaxSize> offers_;
};

/// A search among the cells in `slots` of a house, by their candidates.
SubsetSearch cell_search(const Board& board, HouseId house, Slots slots, int count, int width);

/// Where in the house any of the digits is a candidate.
Slots places_of(const Board& board, HouseId house, DigitSet digits);

/// The candidates among `digits` in the cells, or in some slots of a house.
std::vector<Candidate> candidates_in(const Board& board, std::span<const Cell> cells, DigitSet digits);
std::vector<Candidate> candidates_in(const Board& board, HouseId house, Slots slots, DigitSet digits);

/// The cells with the digit that see every one of `cells` that has it.
CellSet seeing_all(const Board& board, std::span<const Cell> cells, Digit digit);

/// The digit in each of the cells.
std::vector<Candidate> candidates_of(const CellSet& cells, Digit digit);

/// The cells with exactly `count` candidates.
CellSet cells_with_count(const Board& board, int count);

/// Which slots of the house the cells are; nothing unless it has them all.
std::optional<Slots> slots_of(const Board& board, HouseId house, std::span<const Cell> cells);

}  // namespace gridpress::logic
