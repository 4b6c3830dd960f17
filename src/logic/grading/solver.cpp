#include "logic/grading/solver.h"

#include <utility>

#include "logic/ratings.h"

namespace gridpress::logic {

Solver::Solver(const Puzzle& puzzle, Sweep start)
    : puzzle_(puzzle),
      sweep_(std::move(start)),
      naked_single_rating_(puzzle.geometry->constraints().empty()
                               ? kNakedSingleRating
                               : rung_of(kNakedSingle, puzzle.kind()).value().ratings.low) {}

bool Solver::finish(StepFinder finder) {
  while (!finish(finder.ceiling)) {
    if (take_easiest(finder, finder.ceiling).empty()) return false;
  }
  return true;
}

Steps Solver::take_easiest(StepFinder& finder, Rating finished) {
  Steps steps = finder.easiest_steps(board(), singles_up_to(finished));
  apply(steps);
  return steps;
}

void Solver::apply(const Steps& steps) {
  for (const Step& step : steps) board_->apply(step);
  sweep_.apply(steps);
}

const Board& Solver::board() {
  if (!board_) board_.emplace(Puzzle{puzzle_.geometry, digits()});
  const int empty = sweep_.empty_count();
  if (board_->empty_count() == empty) return *board_;
  const Digits filled = digits();
  for (Cell cell = 0; board_->empty_count() > empty; ++cell) {
    if (filled[cell] != board_->digits()[cell]) board_->place({cell, filled[cell]});
  }
  return *board_;
}

Singles Solver::singles_up_to(Rating rating) const {
  if (rating >= naked_single_rating_) return Singles::All;
  if (rating >= kLineSingleRating) return Singles::Hidden;
  return rating >= kBlockSingleRating ? Singles::HiddenInBlocks : Singles::LastCells;
}

}  // namespace gridpress::logic
