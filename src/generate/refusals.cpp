#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "generate/census.h"
#include "generate/draft.h"
#include "generate/orbits.h"
#include "generate/plan.h"
#include "generate/refusals.h"
#include "grid/boards.h"
#include "logic/grading/ladder.h"

namespace gridpress::generate {
namespace {

using Refusals = std::vector<Diagnostic>;

void refuse(Refusals& out, const char* key, std::string cause, std::string cure,
            const std::vector<std::string>& better_values = {}) {
  out.push_back({Place{.key = key}, std::move(cause), std::move(cure)});
  for (const std::string& value : better_values) out.back().remedies.push_back({{key, value}});
}

/// "9×9", "9×9 jigsaw"
std::string kind_text(const Kind& kind) {
  const std::string size = fmt::format("{0}×{0}", kind.size);
  return kind.is_classic() ? size : fmt::format("{} {}", size, kind.variant->name);
}

/// "24", "2.6-3.4"
template <class T>
std::string range_text(Range<T> range) {
  using std::to_string;
  return range.low == range.high ? to_string(range.low) : to_string(range.low) + '-' + to_string(range.high);
}

std::vector<std::string> spelled(const std::vector<int>& numbers) {
  std::vector<std::string> words;
  for (const int number : numbers) words.push_back(std::to_string(number));
  return words;
}

/// No puzzle has fewer. Where no figure has been proved, all digits but one must be given, since two absent
/// ones could trade places, unless a rule tells them apart.
int fewest_clues(const Kind& kind) {
  const Variant& variant = *kind.variant;
  if (variant.fewest_clues.contains(kind.size)) return variant.fewest_clues.at(kind.size);
  const auto allows_trades = [](const Rule* rule) { return rule->traits().allows_relabelling; };
  return std::ranges::all_of(variant.rules, allows_trades) ? kind.size - 1 : 0;
}

void check_size(const Recipe& recipe, Refusals& out) {
  std::vector<int> sizes = recipe.kind.variant->sizes;
  if (std::ranges::count(sizes, recipe.kind.size) != 0) return;
  const std::string cure = "choose a variant that has this size";
  const std::string cause =
      fmt::format("{} sudoku does not come in size {}, only in {}", recipe.kind.variant->name,
                  recipe.kind.size, listed(spelled(sizes), "and"));
  std::ranges::stable_sort(sizes, {}, [&](int size) { return std::abs(size - recipe.kind.size); });
  refuse(out, "size", cause, cure, spelled(sizes));
}

void check_level(const Recipe& recipe, Refusals& out) {
  if (!recipe.level || level_target(recipe.kind, *recipe.level)) return;
  std::vector<std::string> levels;
  for (const logic::Promise& promise : logic::promises(recipe.kind)) {
    if (level_target(recipe.kind, promise.level)) levels.emplace_back(name_of(promise.level));
  }
  const auto& caps = recipe.kind.variant->levels.caps;
  const std::string why =
      caps.contains(recipe.kind.size) ? caps.at(recipe.kind.size).reason : "naked singles solve every one";
  refuse(out, "difficulty",
         fmt::format("there are no {} {} puzzles: {}", name_of(*recipe.level), kind_text(recipe.kind), why),
         recipe.kind.size < recipe.kind.variant->sizes.back() ? "choose a larger size"
                                                              : "choose an easier level",
         {levels.rbegin(), levels.rend()});
}

void check_clues(const Recipe& recipe, Refusals& out) {
  if (!recipe.clues) return;
  const Range<int> possible{fewest_clues(recipe.kind), plain_geometry(recipe.kind)->cell_count() - 1};
  if (!overlap(*recipe.clues, possible).empty()) return;
  const std::string kind = kind_text(recipe.kind);
  if (recipe.clues->high < possible.low) {
    refuse(out, "clues",
           fmt::format("no {} puzzle with fewer than {} clues has just one solution", kind, possible.low),
           "ask for more, or leave out `clues`: puzzles near that limit are too rare to find");
  } else {
    refuse(out, "clues",
           fmt::format("{} clues leave nothing to solve in a {} puzzle", range_text(*recipe.clues), kind),
           "leave out `clues`", {std::to_string(possible.high)});
  }
}

void check_grading(const Recipe& recipe, Refusals& out) {
  if (recipe.grading != Grading::Clues) return;
  if (!recipe.clues && logic::has_no_givens(*recipe.kind.variant)) {
    refuse(
        out, "grading",
        fmt::format("{} has no givens at any level, so their count tells nothing", recipe.kind.variant->name),
        "leave out `grading`", {"logic"});
  }
  if (!recipe.rating && !recipe.require) return;
  const char* key = recipe.require ? "require" : "rating";
  refuse(out, key, fmt::format("{} asks for logic, but grading clues goes by the clue count alone", key),
         fmt::format("leave out {}, or use grading logic", key));
}

void check_technique(const Recipe& recipe, Refusals& out) {
  if (!recipe.require) return;
  const std::string_view name = name_of(*recipe.require);
  if (!logic::can_occur(*recipe.require, recipe.kind)) {
    refuse(out, "require", fmt::format("no {} puzzle needs {}", kind_text(recipe.kind), name),
           "require another technique, or choose another size or variant");
    // Smaller boards allow some techniques that are too rare to find there.
    for (const int size : recipe.kind.variant->sizes) {
      if (size < Kind{}.size ||
          !logic::can_occur(*recipe.require, {size, recipe.kind.boxes, recipe.kind.variant}))
        continue;
      out.back().remedies.push_back({{"size", std::to_string(size)}});
      break;
    }
  } else if (ratings_asked(recipe).empty()) {
    refuse(out, "rating",
           fmt::format("{} is rated {}, not {}", name,
                       range_text(logic::rung_of(*recipe.require, recipe.kind)->ratings),
                       range_text(*recipe.rating)),
           "leave out rating, since require implies it");
  }
}

void check_rating(const Recipe& recipe, Refusals& out) {
  if (!recipe.rating) return;
  std::optional<logic::Rating> below;
  std::optional<logic::Rating> above;
  for (const logic::Rung& rung : logic::ladder(recipe.kind)) {
    if (!logic::can_occur(rung.technique, recipe.kind)) continue;
    // A hidden single is rated by its house, with nothing in between.
    const bool has_gap = rung.technique == logic::kHiddenSingle;
    for (int tenths = rung.ratings.low.tenths; tenths <= rung.ratings.high.tenths; ++tenths) {
      const logic::Rating rating{tenths};
      if (has_gap && rating != rung.ratings.low && rating != rung.ratings.high) continue;
      if (recipe.rating->contains(rating)) return;
      if (rating < recipe.rating->low) below = std::max(below.value_or(rating), rating);
      if (rating > recipe.rating->high) above = std::min(above.value_or(rating), rating);
    }
  }
  std::vector<std::string> nearest;
  for (const auto& rating : {below, above}) {
    if (rating) nearest.push_back(to_string(*rating));
  }
  refuse(
      out, "rating",
      fmt::format("no step in a {} puzzle is rated {}", kind_text(recipe.kind), range_text(*recipe.rating)),
      "widen the range", nearest);
}

void check_level_against_logic(const Recipe& recipe, Refusals& out) {
  if (!recipe.level || !(recipe.rating || recipe.require)) return;
  std::vector<std::string> levels;
  for (const logic::Promise& promise : logic::promises(recipe.kind)) {
    if (!can_keep(promise, ratings_asked(recipe))) continue;
    if (promise.level == *recipe.level) return;
    levels.emplace_back(name_of(promise.level));
  }
  const std::string trait = recipe.require
                                ? fmt::format("that needs {} and nothing harder", name_of(*recipe.require))
                                : "rated " + range_text(*recipe.rating);
  refuse(out, "difficulty",
         fmt::format("a {} puzzle {} is never {}", kind_text(recipe.kind), trait, name_of(*recipe.level)),
         "leave out `difficulty`", levels);
}

void check_symmetry(const Recipe& recipe, Refusals& out) {
  const Plan plan = plan_of(recipe);
  if (!plan.target.clues || plan.takes_extra_clues) return;
  const GeometryPtr geometry = plain_geometry(recipe.kind);
  const Range<int> possible{fewest_clues(recipe.kind), geometry->cell_count() - 1};
  const Range<int> clues = overlap(*plan.target.clues, possible);
  if (!symmetric_counts(*geometry, plan.symmetry, clues).empty()) return;

  std::vector<int> nearest = symmetric_counts(*geometry, plan.symmetry, {possible.low, clues.low});
  if (!nearest.empty()) nearest.erase(nearest.begin(), nearest.end() - 1);
  const std::vector<int> above = symmetric_counts(*geometry, plan.symmetry, {clues.high, possible.high});
  if (!above.empty()) nearest.push_back(above.front());
  refuse(out, "symmetry",
         fmt::format("no {} pattern with {} symmetry has {} clues", kind_text(recipe.kind),
                     name_of(plan.symmetry), range_text(clues)),
         "choose another symmetry", {"none"});
  for (const std::string& count : spelled(nearest)) out.back().remedies.push_back({{"clues", count}});
}

void check_rules(const Recipe& recipe, Refusals& out) {
  const std::vector<const Rule*>& rules = recipe.kind.variant->rules;
  const auto is_own = [&](const Rule* rule) { return std::ranges::count(rules, rule) > 0; };
  if (!std::ranges::all_of(recipe.only_rules, is_own)) {
    refuse(out, "operations",
           fmt::format("`operations` is for calcudoku, and has no effect on {}", recipe.kind.variant->name),
           "choose the variant calcudoku, or move `operations` into the sections that have it", {"all"});
  } else if (const auto* limits = rules.empty() ? nullptr : rules.front()->as<LimitsRecipes>()) {
    if (std::optional<Diagnostic> refusal = limits->refusal(recipe)) out.push_back(std::move(*refusal));
  }
}

void check_count(const Recipe& recipe, int count, Refusals& out) {
  if (recipe.kind != Kind{4, recipe.kind.boxes}) return;
  const int total = census_of_4x4(plan_of(recipe), count);
  if (total >= count) return;
  if (total > 0) {
    refuse(out, "count", fmt::format("there are only {} of this kind on 4×4", counted(total, "puzzle")),
           "choose another difficulty or a larger size", {std::to_string(total)});
  } else {
    refuse(out, recipe.symmetry ? "symmetry" : "size", "no 4×4 puzzle meets all of these keys",
           "leave out symmetry, clues, rating or require, or choose a larger size");
  }
}

}  // namespace

std::vector<Diagnostic> refusals(const Recipe& recipe, int count) {
  // Each round may take for granted what the rounds before it have checked.
  Refusals out;
  check_size(recipe, out);
  if (!out.empty()) return out;
  for (const auto check : {check_level, check_clues, check_grading, check_technique, check_rating})
    check(recipe, out);
  if (!out.empty()) return out;
  for (const auto check : {check_level_against_logic, check_symmetry, check_rules}) check(recipe, out);
  if (out.empty()) check_count(recipe, count, out);
  return out;
}

}  // namespace gridpress::generate
