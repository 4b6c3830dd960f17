#pragma once

#include <vector>

#include "base/range.h"
#include "grid/geometry.h"
#include "logic/grading/grade.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// What a level means for one kind of puzzle.
struct Promise {
  Level level{};
  Range<int> clues;
  Range<Rating> ratings;
  Range<Tier> tiers;

  bool is_kept_by(int clue_count, Rating rating, Tier tier) const {
    return clues.contains(clue_count) && ratings.contains(rating) && tiers.contains(tier);
  }
};

/// Whether its marks are all that is given, even to beginners.
bool has_no_givens(const Variant& variant);

/// The levels that exist for the kind, gentlest first. Every puzzle keeps exactly one of the promises.
std::vector<Promise> promises(const Kind& kind);

Level level_of(const Kind& kind, int clue_count, Rating rating, Tier tier);

}  // namespace gridpress::logic
