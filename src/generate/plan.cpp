#include "generate/plan.h"

#include <algorithm>
#include <vector>

#include "generate/orbits.h"
#include "grid/boards.h"
#include "logic/grading/ladder.h"
#include "logic/ratings.h"

namespace gridpress::generate {
namespace {

/// The level that the recipe names, or else the only one that its technique can have.
std::optional<logic::Level> level_meant(const Recipe& recipe) {
  if (recipe.level || !recipe.require) return recipe.level;
  const std::optional<logic::Rung> rung = logic::rung_of(*recipe.require, recipe.kind);
  if (!rung) return std::nullopt;
  std::vector<logic::Promise> promises = logic::promises(recipe.kind);
  std::erase_if(promises, [&](const auto& promise) {
    // Where levels go by tier, the lower ones can do without the technique.
    return !can_keep(promise, ratings_asked(recipe)) || !promise.tiers.contains(rung->tier);
  });
  return promises.size() == 1 ? std::optional(promises.front().level) : std::nullopt;
}

/// `grading: clues` keeps only a level's clue count, and has one of its own for expert 6×6.
void grade_by_clues(Plan& plan, const Recipe& recipe) {
  // Medium on a large grid has no count but "as few as singles allow".
  if (!plan.target.clues && !recipe.clues && recipe.level == logic::Level::Medium) return;
  plan.target = {.clues = plan.target.clues, .fewest_marks = plan.target.fewest_marks};
  plan.level.reset();
  plan.takes_extra_clues = recipe.kind.size == 6 && !recipe.clues;
  if (plan.takes_extra_clues && recipe.level == logic::Level::Expert) plan.target.clues = {9, 9};
}

Symmetry default_symmetry(const Plan& plan) {
  const bool fits =
      !plan.target.clues ||
      !symmetric_counts(*plain_geometry(plan.kind), Symmetry::Rotational, *plan.target.clues).empty();
  return plan.kind.size > 6 && fits ? Symmetry::Rotational : Symmetry::None;
}

}  // namespace

bool Plan::admits_clues(int count) const {
  return !target.clues || takes_extra_clues || target.clues->contains(count);
}

bool Plan::admits(const logic::Grade& grade) const {
  return target.rating.contains(grade.rating) && target.tier.contains(grade.tier) &&
         level.value_or(grade.level) == grade.level && technique.value_or(grade.technique) == grade.technique;
}

Plan plan_of(const Recipe& recipe) {
  Plan plan{.kind = recipe.kind, .level = level_meant(recipe), .technique = recipe.require};
  if (plan.level) plan.target = level_target(recipe.kind, *plan.level).value_or(Target{});
  if (recipe.grading == Grading::Clues) grade_by_clues(plan, recipe);
  plan.target.only_rules = recipe.only_rules;
  if (recipe.clues) {
    const int most = plain_geometry(recipe.kind)->cell_count() - 1;
    plan.target.clues = {recipe.clues->low, std::min(recipe.clues->high, most)};
  }
  if (recipe.rating || recipe.require) plan.target.rating = ratings_asked(recipe);
  if (recipe.rating && recipe.rating->high < logic::kTopRating && recipe.require != logic::kTrial) {
    // Past the ladder a rating is only a lower bound, so it cannot be shown to lie in a range.
    plan.target.tier.high = std::min(plan.target.tier.high, logic::Tier::Chains);
  }
  if (recipe.clues || recipe.rating) plan.level.reset();
  if (recipe.require || !plan.level) choose_method(plan.target, recipe.kind);
  plan.symmetry = recipe.symmetry ? *recipe.symmetry : default_symmetry(plan);
  return plan;
}

Range<logic::Rating> ratings_asked(const Recipe& recipe) {
  const Range<logic::Rating> given = recipe.rating.value_or(kAnyRating);
  const auto rung = recipe.require ? logic::rung_of(*recipe.require, recipe.kind) : std::nullopt;
  if (!rung) return given;
  // The chains that come before a trial may be rated higher than it is.
  return overlap(
      given, {rung->ratings.low, recipe.require == logic::kTrial ? logic::kTopRating : rung->ratings.high});
}

bool can_keep(const logic::Promise& promise, Range<logic::Rating> ratings) {
  using logic::Tier;
  const auto [floor, ceiling] = overlap(promise.ratings, ratings);
  // Singles come first on the ladder, except for the direct forms of harder techniques.
  const Tier lowest = floor >= logic::kChainRating        ? Tier::Chains
                      : floor > logic::kNakedSingleRating ? Tier::LockedCandidates
                                                          : Tier::NakedSingles;
  const Tier highest = ceiling <= logic::kLineSingleRating ? Tier::Singles
                       : ceiling < logic::kChainRating     ? Tier::Patterns
                                                           : Tier::Beyond;
  return floor <= ceiling && !overlap(promise.tiers, {lowest, highest}).empty();
}

}  // namespace gridpress::generate
