#pragma once

#include <cstring>
#include <memory>
#include <vector>

#include "grid/puzzle.h"
#include "logic/board/sets.h"
#include "logic/board/topology.h"
#include "logic/step.h"

namespace gridpress::logic {

/// A position: the digits placed so far and the candidates left, indexed by cell, by house and by digit.
class Board {
 public:
  /// Each empty cell starts with the digits that none of its peers holds.
  explicit Board(const Puzzle& puzzle);

  const Geometry& geometry() const { return *geometry_; }
  const Topology& topology() const { return *topology_; }
  int size() const { return size_; }
  int cell_count() const { return static_cast<int>(digits_.size()); }
  int house_count() const { return static_cast<int>(missing_.size()); }

  const Digits& digits() const { return digits_; }
  int empty_count() const { return empty_count_; }
  bool is_solved() const { return empty_count_ == 0; }

  /// Empty for a filled cell.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  bool has(Candidate candidate) const { return candidates_[candidate.cell].contains(candidate.digit); }
  /// The digits that the house has yet to get.
  DigitSet missing(HouseId house) const { return missing_[house]; }
  /// Where in the house the digit is a candidate.
  Slots places(HouseId house, Digit digit) const { return places_[house * size_ + digit - 1]; }
  /// The same for four digits in a row. Those above the size give anything.
  FourSlots four_places(HouseId house, Digit first) const {
    FourSlots four;
    std::memcpy(&four, &places_[house * size_ + first - 1], sizeof four);
    return four;
  }
  const CellSet& cells_with(Digit digit) const { return cells_with_[digit - 1]; }
  std::vector<Cell> cells_in(HouseId house, Slots slots) const;

  /// Also takes the digit from the cell's peers.
  void place(Candidate candidate);
  /// Does nothing if the candidate is gone already.
  void eliminate(Candidate candidate);
  void apply(const Step& step);

 private:
  GeometryPtr geometry_;
  std::shared_ptr<const Topology> topology_;
  int size_;
  int empty_count_ = 0;
  Digits digits_;
  std::vector<DigitSet> candidates_;
  std::vector<DigitSet> missing_;
  std::vector<Slots> places_;  ///< With three to spare, for `four_places`.
  std::vector<CellSet> cells_with_;
};

}  // namespace gridpress::logic
