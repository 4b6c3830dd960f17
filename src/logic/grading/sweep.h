#pragma once

#include <variant>

#include "grid/bands/band_grid.h"
#include "grid/puzzle.h"
#include "grid/singles.h"
#include "logic/grading/general_sweep.h"
#include "logic/step.h"

namespace gridpress::logic {

/// Fills singles a round at a time. Most of any grading is singles, so this keeps none of a Board's
/// indexes and builds no steps.
class Sweep {
 public:
  explicit Sweep(const Puzzle& puzzle);

  int cell_count() const { return cell_count_; }
  Digits digits() const;
  int empty_count() const;
  bool is_solved() const { return empty_count() == 0; }

  /// Fills all that are open now, but none that this opens.
  Round fill_round(Singles singles);
  /// Fills rounds until there is none. True if that solves the puzzle.
  bool finish(Singles singles);
  void apply(const Steps& steps);

 private:
  int cell_count_;
  std::variant<bands::BandGrid, GeneralSweep> grid_;
};

}  // namespace gridpress::logic
