#pragma once

#include <array>
#include <cstdint>

#include "logic/technique.h"
#include "rules/calcudoku/caging.h"
#include "solve/bit_set.h"

namespace gridpress::calcudoku {

/// A solve that takes the singles and the plainer cage steps of the ladder, but keeps no record of them. It
/// is some ten times as fast as the grader, which would get at least as far with the same ceiling.
class Sketch {
 public:
  /// The cages must outlive it.
  Sketch(const Caging& cages, int size);

  /// Whether it has a step with one of these ratings.
  static bool has_step_within(Range<logic::Rating> ratings);

  /// Takes all steps up to the ceiling, which must not be lower than the last.
  void advance(logic::Rating ceiling);
  /// The candidates beyond one a cell.
  int spare_count() const;
  bool is_open(Cell cell) const { return !candidates_[cell].is_single(); }

  /// Whether `solution` is shown to be the only one before `guesses`, which it counts down, run out.
  bool proves(const Digits& solution, int& guesses);

 private:
  bool settle();
  void keep(Cell cell, DigitSet digits);
  void use_line(int line);
  void use_cage(const DrawnCage& cage);
  void claim_digits(const DrawnCage& cage, Packed options);

  /// Rows are the lines from 0, and columns those from `size_`.
  std::uint32_t lines_at(Cell cell) const { return lines_[cell]; }
  Cell cell_of(int line, int slot) const {
    return static_cast<Cell>(line < size_ ? line * size_ + slot : slot * size_ + line - size_);
  }

  const Caging* cages_;
  int size_;
  logic::Rating ceiling_{};
  std::array<DigitSet, kMaxConstrainedCells> candidates_;
  std::array<std::uint32_t, kMaxConstrainedCells> lines_{};
  solve::BitSet<2> due_cages_;
  std::uint32_t due_lines_ = 0;
  bool is_broken_ = false;
};

}  // namespace gridpress::calcudoku
