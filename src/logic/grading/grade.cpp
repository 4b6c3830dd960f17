#include "logic/grading/grade.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "logic/grading/ladder.h"
#include "logic/grading/levels.h"
#include "logic/grading/minutes.h"
#include "logic/grading/solver.h"
#include "logic/grading/sweep.h"
#include "logic/ratings.h"

// The grader takes all the easiest steps of a position at once. No choice among equals is left to the
// order of cells or digits, so a shuffled puzzle gets the very same grade.
namespace gridpress::logic {
namespace {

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
