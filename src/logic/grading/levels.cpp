#include "logic/grading/levels.h"

#include <algorithm>

#include "grid/boards.h"
#include "logic/ratings.h"

namespace gridpress::logic {
namespace {

constexpr Range<int> kAnyClues{0, kMaxCells};
constexpr Range<Rating> kAnyRating{{0}, kTopRating};
constexpr Range<Tier> kAnyTier{Tier::NakedSingles, Tier::Beyond};

/// Naked singles finish every 4×4, so only the clues tell them apart.
std::vector<Promise> promises_by_clues() {
  return {{Level::Beginner, {12, kMaxCells}, kAnyRating, kAnyTier},
          {Level::Easy, {10, 11}, kAnyRating, kAnyTier},
          {Level::Medium, {8, 9}, kAnyRating, kAnyTier},
          {Level::Hard, {6, 7}, kAnyRating, kAnyTier},
          {Level::Expert, {0, 5}, kAnyRating, kAnyTier}};
}

/// On a 6×6 the gentle levels begin at 22 and 18 clues.
std::vector<Promise> promises_by_tier(int cells) {
  const int beginner = (22 * cells + 18) / 36;
  const int easy = (cells + 1) / 2;
  constexpr Range<Tier> kNaked{Tier::NakedSingles, Tier::NakedSingles};
  return {{Level::Beginner, {beginner, kMaxCells}, kAnyRating, kNaked},
          {Level::Easy, {easy, beginner - 1}, kAnyRating, kNaked},
          {Level::Medium, {0, easy - 1}, kAnyRating, kNaked},
          {Level::Hard, kAnyClues, kAnyRating, {Tier::Singles, Tier::Singles}},
          {Level::Expert, kAnyClues, kAnyRating, {Tier::LockedCandidates, Tier::Patterns}},
          {Level::Extreme, kAnyClues, kAnyRating, {Tier::Chains, Tier::Beyond}}};
}

/// Of the gentlest puzzles, those with more than `many` clues are for beginners.
std::vector<Promise> promises_by_rating(int many) {
  return {{Level::Beginner, {many + 1, kMaxCells}, {{0}, {12}}, kAnyTier},
          {Level::Easy, {0, many}, {{0}, {12}}, kAnyTier},
          {Level::Medium, kAnyClues, {{13}, {23}}, kAnyTier},
          {Level::Hard, kAnyClues, {{24}, {39}}, kAnyTier},
          {Level::Expert, kAnyClues, {{40}, {64}}, kAnyTier},
          {Level::Extreme, kAnyClues, {{65}, kTopRating}, kAnyTier}};
}

/// No count of clues can part the two gentlest levels, so easy takes the lower ratings of medium.
std::vector<Promise> promises_without_givens(int size) {
  std::vector<Promise> all = promises_by_rating(0);
  all[0].clues = all[1].clues = kAnyClues;
  // On a 3×3, the steps between 1.2 and 2.3 never find more than the gentlest.
  all[1].ratings = {{13}, {size > 3 ? 16 : 23}};
  all[2].ratings = {above(all[1].ratings.high), size > 3 ? all[2].ratings.high : kTopRating};
  if (size == 3) all.resize(3);
  return all;
}

}  // namespace

bool has_no_givens(const Variant& variant) {
  return !variant.levels.givens.empty() && variant.levels.givens.front().high.parts == 0;
}

std::vector<Promise> promises(const Kind& kind) {
  if (has_no_givens(*kind.variant)) return promises_without_givens(kind.size);
  const int cells = plain_geometry(kind)->cell_count();
  // Constraints and further peers tell so much that fewer clues suffice, and offer steps of every rating on
  // any board.
  if (!kind.variant->has_only_houses()) return promises_by_rating(cells / 3);
  if (kind.size >= 8) return promises_by_rating(cells / 2);
  return kind.size == 4 ? promises_by_clues() : promises_by_tier(cells);
}

Level level_of(const Kind& kind, int clue_count, Rating rating, Tier tier) {
  const std::vector<Promise> all = promises(kind);
  const auto is_kept = [&](const Promise& promise) { return promise.is_kept_by(clue_count, rating, tier); };
  const auto kept = std::ranges::find_if(all, is_kept);
  return kept == all.end() ? all.back().level : kept->level;
}

}  // namespace gridpress::logic
