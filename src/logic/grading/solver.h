#pragma once

#include <optional>

#include "logic/board/board.h"
#include "logic/grading/ladder.h"
#include "logic/grading/sweep.h"

namespace gridpress::logic {

/// A solve in progress. Singles go through the sweep; the board is built only when they run out.
class Solver {
 public:
  /// The puzzle must outlive the solver.
  Solver(const Puzzle& puzzle, Sweep start);

  /// With the singles that are rated no higher.
  bool finish(Rating rating) { return sweep_.finish(singles_up_to(rating)); }
  /// Takes steps until the puzzle is solved, which gives true, or the toolbox has none.
  bool finish(StepFinder finder);
  /// Once `finish(finished)` has failed.
  Steps take_easiest(StepFinder& finder, Rating finished);
  /// The steps must be those of `board()`.
  void apply(const Steps& steps);

  Digits digits() const { return sweep_.digits(); }
  const Board& board();

 private:
  Singles singles_up_to(Rating rating) const;

  const Puzzle& puzzle_;
  Sweep sweep_;
  Rating naked_single_rating_;  ///< A rule may bring it forward, to just after the hidden singles.
  std::optional<Board> board_;
};

}  // namespace gridpress::logic
