#pragma once

#include <optional>
#include <vector>

#include "base/range.h"
#include "grid/geometry.h"
#include "logic/grading/grade.h"
#include "solve/toolbox.h"

namespace gridpress::generate {

inline constexpr Range<logic::Rating> kAnyRating{{0}, logic::kTopRating};
inline constexpr Range<logic::Tier> kAnyTier{logic::Tier::NakedSingles, logic::Tier::Beyond};

/// What a generated puzzle must be like, and how to dig for it.
struct Target {
  std::optional<Range<int>> clues;  ///< Nothing means as few as possible.
  Range<logic::Rating> rating = kAnyRating;
  Range<logic::Tier> tier = kAnyTier;
  std::vector<const Rule*> only_rules{};  ///< As in the recipe.
  /// A clue is removed only while this finishes the puzzle.
  solve::Toolbox toolbox = solve::Toolbox::Search;
  /// Whether to dig on from there, for as long as the grader finds the puzzle not too hard. This
  /// pays where a puzzle dug by search alone is too hard more often than not.
  bool climbs = false;
  bool prunes = false;   ///< Whether the toolbox has the rules' `narrow` (generate/pruning.h).
  int fewest_marks = 1;  ///< Of those that may be dug.
};

/// Sets the toolbox, and whether to climb, to suit the target's ratings and tiers.
void choose_method(Target& target, const Kind& kind);

/// What the level asks of the kind. Nothing if it does not exist, or cannot be made.
std::optional<Target> level_target(const Kind& kind, logic::Level level);

}  // namespace gridpress::generate
