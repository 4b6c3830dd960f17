#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "grid/geometry.h"
#include "solve/propagation/propagator.h"
#include "solve/toolbox.h"

namespace gridpress::solve {

/// What singles and the rules' `narrow` make of the clues that have been added so far. It is cheap to copy,
/// so that sets of clues can share the work on what they have in common.
class Deduction {
 public:
  /// Starts without givens, and with no constraint shown. `board` is the geometry without its constraints.
  /// Both must outlive all copies. The toolbox is BlockSingles or Singles, as in SolvedByNarrowing.
  Deduction(const Geometry& geometry, const Geometry& board, Toolbox toolbox);

  void give(Cell cell, Digit digit);
  /// Takes an index into the geometry's constraints.
  void show(int constraint);
  /// Deduces all that follows. The questions below are for afterwards.
  void settle();

  bool is_filled(Cell cell) const { return known_[cell].is_single(); }
  bool is_finished() const { return open_ == 0; }
  bool has_same_candidates(const Deduction& other) const {
    return open_ == other.open_ && candidates_ == other.candidates_;
  }
  /// How many must yet go.
  int wrong_candidates() const;
  /// Whether so many guesses rule out every solution but this one. Needs the toolbox Singles.
  bool leads_only_to(const Digits& solution, int guesses) const;

 private:
  /// Room for a constraint on every cell and on every border, and a cage for each cell.
  using Constraints = BitSet<5>;

  /// Rows, columns, blocks, diagonals and windows of a 9×9.
  static constexpr int kMostHouses = 3 * 9 + 2 + 4;

  bool is_refuted(int& guesses);
  Cell narrowest_cell() const;
  void learn(Cell cell, DigitSet digits);
  void fill(Cell cell);
  template <std::size_t Count>
  void narrow(int index, std::span<DigitSet, Count> options);
  void find_hidden_singles(HouseId id);

  const Geometry* geometry_;
  const Geometry* board_;
  bool keeps_notes_;
  bool is_broken_ = false;
  int open_;
  Options known_;  ///< What the constraints see. Without notes, it lacks what a cell's peers rule out.
  Options candidates_;
  std::array<DigitSet, kMostHouses> missing_;
  BitSet<2> changed_;
  Constraints shown_;
  Constraints due_;
};

}  // namespace gridpress::solve
