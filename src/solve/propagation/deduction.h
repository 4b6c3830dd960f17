#pragma once

#include <bitset>

#include "grid/geometry.h"
#include "solve/propagation/propagator.h"
#include "solve/toolbox.h"

namespace gridpress::solve {

/// What singles and the rules' `narrow` make of the clues that have been added so far, which must all suit
/// one solution. It is cheap to copy, so that sets of clues can share the work on what they have in common.
class Deduction {
 public:
  /// Starts without givens, and with no constraint shown. `board` is the geometry without its constraints.
  /// Both must outlive all copies. The toolbox is BlockSingles or Singles, as in SolvedByNarrowing.
  Deduction(const Geometry& geometry, const Geometry& board, Toolbox toolbox);

  void give(Cell cell, Digit digit) { learn(cell, DigitSet::of(digit)); }
  /// Takes an index into the geometry's constraints.
  void show(int constraint);
  /// Deduces all that follows.
  void settle();

  bool is_filled(Cell cell) const { return filled_.contains(cell); }
  bool has_same_candidates(const Deduction& other) const { return candidates_ == other.candidates_; }

 private:
  /// Room for a mark on every cell and on every border, twice over.
  static constexpr int kMostConstraints = 512;

  void learn(Cell cell, DigitSet digits);
  void fill(Cell cell);
  void narrow(const Constraint& constraint);
  void find_hidden_singles(const House& house);

  const Geometry* geometry_;
  const Geometry* board_;
  bool keeps_notes_;
  Options known_;  ///< What the constraints see. Without notes, it lacks what a cell's peers rule out.
  Options candidates_;
  BitSet<2> filled_;
  BitSet<2> changed_;
  std::bitset<kMostConstraints> shown_;
};

}  // namespace gridpress::solve
