#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/singles.h"
#include "logic/board/board.h"
#include "logic/rule_hooks.h"
#include "logic/rung.h"
#include "logic/step.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// What the rule adds to the ladder.
std::vector<RuleRung> rungs_of(const Rule& rule);

/// The rows in the order in which they are tried: the common ones, and among them those of the kind's rules.
/// A technique whose forms differ much has several.
std::span<const Rung> ladder(const Kind& kind);
/// The technique's first row, with the ratings of all its rows. Nothing for that of another kind's rule.
std::optional<Rung> rung_of(Technique technique, const Kind& kind);
Tier tier_of(const Step& step, const Kind& kind);

/// Whether no rule has a step as easy as a hidden single.
bool singles_come_first(const Kind& kind);

/// Such a technique can never serve to prove it.
bool assumes_one_solution(Technique technique);

/// False where no puzzle of this kind can have the technique as its hardest step: a swordfish on
/// 4×4, a technique of a rule that the kind lacks.
bool can_occur(Technique technique, const Kind& kind);

/// The part of the ladder that a solver may use, and what is left of the budget for chains.
class StepFinder {
 public:
  Rating ceiling = kTopRating;
  Tier top_tier = Tier::Chains;

  /// All the lowest rated steps of the first technique that has any, unless they are above the ceiling.
  /// `spent` names singles that the board is known to lack, which saves looking for them.
  Steps easiest_steps(const Board& board, std::optional<Singles> spent = {});
  /// The least that a puzzle can be rated once the whole ladder has found nothing.
  Rating trial_rating() const;

 private:
  bool can_afford_chains(const Board& board);

  /// Ample for a classic 9×9, and under a second's work on the largest grids.
  std::int64_t nodes_left_ = 30'000'000;
};

}  // namespace gridpress::logic
