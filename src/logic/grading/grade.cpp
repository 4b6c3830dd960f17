#include "logic/grading/grade.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "logic/grading/ladder.h"
#include "logic/grading/levels.h"
#include "logic/grading/minutes.h"
#include "logic/grading/sweep.h"
#include "logic/ratings.h"

// The grader takes all the easiest steps of a position at once. No choice among equals is left to the
// order of cells or digits, so a shuffled puzzle gets the very same grade.
namespace gridpress::logic {
namespace {

/// A solve in progress. Singles go through the sweep; the board is built only when they run out.
class Solver {
 public:
  Solver(const Puzzle& puzzle, Sweep start)
      : puzzle_(puzzle),
        sweep_(std::move(start)),
        naked_single_rating_(puzzle.geometry->constraints().empty()
                                 ? kNakedSingleRating
                                 : rung_of(kNakedSingle, puzzle.kind()).value().ratings.low) {}

  /// With the singles that are rated no higher.
  bool finish(Rating rating) { return sweep_.finish(singles_up_to(rating)); }

  Digits digits() const { return sweep_.digits(); }

  const Board& board() {
    if (!board_) board_.emplace(Puzzle{puzzle_.geometry, digits()});
    const int empty = sweep_.empty_count();
    if (board_->empty_count() == empty) return *board_;
    const Digits filled = digits();
    for (Cell cell = 0; board_->empty_count() > empty; ++cell) {
      if (filled[cell] != board_->digits()[cell]) board_->place({cell, filled[cell]});
    }
    return *board_;
  }

  /// Once `finish(finished)` has failed.
  Steps take_easiest(StepFinder& finder, Rating finished) {
    Steps steps = finder.easiest_steps(board(), singles_up_to(finished));
    for (const Step& step : steps) board_->apply(step);
    sweep_.apply(steps);
    return steps;
  }

  /// Takes steps until the puzzle is solved, which gives true, or the toolbox has none.
  bool finish(StepFinder finder);

 private:
  Singles singles_up_to(Rating rating) const;

  const Puzzle& puzzle_;
  Sweep sweep_;
  Rating naked_single_rating_;  ///< A rule may bring it forward, to just after the hidden singles.
  std::optional<Board> board_;
};

Singles Solver::singles_up_to(Rating rating) const {
  if (rating >= naked_single_rating_) return Singles::All;
  if (rating >= kLineSingleRating) return Singles::Hidden;
  return rating >= kBlockSingleRating ? Singles::HiddenInBlocks : Singles::LastCells;
}

bool Solver::finish(StepFinder finder) {
  while (!finish(finder.ceiling)) {
    if (take_easiest(finder, finder.ceiling).empty()) return false;
  }
  return true;
}

/// What a solve needs when the easiest step is always taken.
struct Ascent {
  Rating rating = kLastCellRating;
  Technique technique = kLastCell;
  Tier tier = Tier::Singles;   ///< The highest of any step, which a smaller toolbox may avoid.
  std::vector<Steps> rescues;  ///< The steps that the sweep did not take.

  void reach(Rating step_rating, Technique step_technique) {
    std::tie(rating, technique) =
        std::max(std::pair{rating, technique}, std::pair{step_rating, step_technique});
  }
};

std::optional<Ascent> ascend(const Puzzle& puzzle, const Digits& solution, const Sweep& start,
                             Rating ceiling) {
  Ascent ascent;
  Solver solver(puzzle, start);
  StepFinder finder;
  finder.ceiling = ceiling;
  const bool presumes_singles = singles_come_first(puzzle.kind());
  while (ascent.rating <= ceiling && !solver.finish(ascent.rating)) {
    if (presumes_singles && ascent.rating < kLineSingleRating) {
      // Presumed without a look at the board: if no such single helps, something harder must.
      ascent.reach(ascent.rating < kBlockSingleRating ? kBlockSingleRating : kLineSingleRating,
                   kHiddenSingle);
      continue;
    }
    Steps steps = solver.take_easiest(finder, ascent.rating);
    if (steps.empty()) {
      if (ceiling < kTopRating) return std::nullopt;
      ascent.reach(finder.trial_rating(), kTrial);
      ascent.technique = kTrial;
      ascent.tier = Tier::Beyond;
      return ascent;
    }
    ascent.reach(steps.front().rating, steps.front().technique);
    ascent.tier = std::max(ascent.tier, tier_of(steps.front(), puzzle.kind()));
    ascent.rescues.push_back(std::move(steps));
  }
  if (ascent.rating > ceiling) return std::nullopt;
  if (solver.digits() != solution) throw std::logic_error("grading a puzzle led away from its solution");
  return ascent;
}

Tier smallest_toolbox(const Puzzle& puzzle, const Sweep& start, const Ascent& ascent,
                      const SolvingEffort& effort) {
  if (!effort.has_stalled) return Sweep(start).finish(Singles::Naked) ? Tier::NakedSingles : Tier::Singles;
  // An ascent turns to chains only when all the patterns have failed.
  if (ascent.tier >= Tier::Chains) return ascent.tier;
  Solver solver(puzzle, start);
  StepFinder finder;
  for (const Tier tier : {Tier::Singles, Tier::LockedCandidates, Tier::Subsets}) {
    finder.top_tier = tier;
    if (tier >= ascent.tier || solver.finish(finder)) return tier;
  }
  return ascent.tier;
}

}  // namespace

std::optional<Grade> grade_up_to(const Puzzle& puzzle, const Digits& solution, Rating ceiling) {
  const Sweep start(puzzle);
  const std::optional<Ascent> ascent = ascend(puzzle, solution, start, ceiling);
  if (!ascent) return std::nullopt;
  const SolvingEffort effort =
      effort_of(start, ascent->rescues, puzzle.kind().variant->levels.is_timed_by_area);
  const Tier tier = smallest_toolbox(puzzle, start, *ascent, effort);
  const int clues = puzzle.geometry->cell_count() - start.empty_count();
  return Grade{.level = level_of(puzzle.kind(), clues, ascent->rating, tier),
               .tier = tier,
               .rating = ascent->rating,
               .technique = ascent->technique,
               .minutes = estimated_minutes(ascent->rating, effort)};
}

Grade grade(const Puzzle& puzzle, const Digits& solution) {
  return *grade_up_to(puzzle, solution, kTopRating);
}

}  // namespace gridpress::logic
