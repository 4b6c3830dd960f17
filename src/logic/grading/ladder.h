#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/range.h"
#include "logic/board/board.h"
#include "logic/step.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// A technique is a pure function: every step of its kind that the position offers, each with its
/// rating and at least one effect. Where ratings differ, all but the lowest may be left out. Related
/// techniques share one function, and tell their steps apart by `Step::technique`.
using Finder = Steps (*)(const Board& board);

/// One row of the ladder.
struct Rung {
  Technique technique{};
  Range<Rating> ratings;
  Tier tier{};
  Finder find = nullptr;  ///< Null for a trial, which needs the solution.
  int least_size = 5;     ///< On smaller grids without cages, something easier always serves.
};

/// The rows in the order in which they are tried. A technique whose forms differ much has several.
std::span<const Rung> ladder();
/// The technique's first row, with the ratings of all its rows.
Rung rung_of(Technique technique);
Tier tier_of(const Step& step);

/// Such a technique can never serve to prove it.
bool assumes_one_solution(Technique technique);

/// False where no puzzle of this kind can have the technique as its hardest step: a swordfish on
/// 4×4, a cage technique without cages.
bool can_occur(Technique technique, const Kind& kind);

/// The part of the ladder that a solver may use, and what is left of the budget for chains.
class StepFinder {
 public:
  Rating ceiling = kTopRating;
  Tier top_tier = Tier::Chains;
  bool has_one_solution = true;  ///< Whether that is known, so that a technique may assume it.

  /// All the lowest rated steps of the first technique that has any, unless they are above the ceiling.
  Steps easiest_steps(const Board& board);
  /// The least that a puzzle can be rated once the whole ladder has found nothing.
  Rating trial_rating() const;

 private:
  bool can_afford_chains(const Board& board);

  /// Ample for a classic 9×9, and under a second's work on the largest grids.
  std::int64_t nodes_left_ = 30'000'000;
};

/// The first of the easiest steps; nothing on a solved board or past the ladder. The position must
/// have exactly one solution.
std::optional<Step> easiest_step(const Board& board);

/// The same, but past the ladder a trial. The board must not be solved yet.
Step easiest_step(const Board& board, const Digits& solution);

/// The steps that take `Board(puzzle)` to its only solution, the easiest first at every turn.
Steps solution_path(const Puzzle& puzzle, const Digits& solution);

/// The step of a path that gives the puzzle its grade. The path must not be empty.
const Step& hardest_step(const Steps& path);

/// As far as steps up to `ceiling` lead. None assumes a single solution, so a solved board proves it.
Board solve_up_to(const Puzzle& puzzle, Rating ceiling);

}  // namespace gridpress::logic
