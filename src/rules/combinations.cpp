#include "rules/combinations.h"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <vector>

namespace gridpress::rules {
namespace {

struct Limit {
  std::string_view name;
  int size = 0;
  int level_count = 0;  ///< None if no grid of the size keeps both rules.
};

/// Found by trying every level of every combination. Those beyond take over 20 s for 100 puzzles, or give
/// none.
constexpr Limit kLimits[] = {
    {"killer+windoku", 9, 5},     {"greater-than+anti-knight", 6, 4}, {"greater-than+anti-knight", 9, 5},
    {"killer+anti-knight", 6, 4}, {"killer+anti-knight", 9, 4},       {"odd-even+anti-knight", 6, 4},
    {"kropki+jigsaw", 9, 4},      {"jigsaw+anti-knight", 9, 5},       {"x+anti-knight", 6, 0},
    {"x+anti-knight", 9, 4}};

template <class T>
void add_missing(std::vector<T>& to, const std::vector<T>& more) {
  for (const T& item : more) {
    if (std::ranges::count(to, item) == 0) to.push_back(item);
  }
}

std::vector<int> common_sizes(const Variant& a, const Variant& b) {
  std::vector<int> sizes;
  std::ranges::set_intersection(a.sizes, b.sizes, std::back_inserter(sizes));
  return sizes;
}

bool stands_on_borders(const Rule* rule) {
  const RuleTraits& traits = rule->traits();
  return !traits.has_labels && traits.contact == Contact::Sides && traits.cell_count.high == 2;
}

bool marks_borders(const Variant& variant) { return std::ranges::any_of(variant.rules, stands_on_borders); }

bool shades_cells(const Variant& variant) {
  const auto is_inside = [](const Rule* rule) {
    return !rule->traits().has_labels && !stands_on_borders(rule);
  };
  return std::ranges::count(variant.extra_houses, HouseKind::Window) > 0 ||
         std::ranges::any_of(variant.rules, is_inside);
}

/// What keeps `one` from taking any `other` of that sort.
std::optional<std::string> objection_of(const Variant& one, const Variant& other) {
  if (one.grids.size() > 1) return one.name + " has several grids, and " + other.name + " is made for one";
  if (one.blocks == Blocks::None) return one.name + " has no boxes, and goes with no other rules";
  const auto is_unmarked = [](const Rule* rule) { return rule->traits().is_unmarked; };
  // Regions are no further rule, as they take the place of boxes.
  if (std::ranges::any_of(one.rules, is_unmarked) && other.blocks != Blocks::Regions && !marks_borders(other))
    return one.name + " tells so much about every two neighbours that puzzles hardly ever need " + other.name;
  if (one.has_labels() && !other.rules.empty())
    return "the cages of " + one.name + " leave the marks of " + other.name + " too little to do";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> clash_between(const Variant& a, const Variant& b) {
  if (auto objection = objection_of(a, b)) return objection;
  if (auto objection = objection_of(b, a)) return objection;
  if (common_sizes(a, b).empty()) return "they have no size in common";
  if (marks_borders(a) && marks_borders(b)) return "both put marks between cells";
  if (shades_cells(a) && shades_cells(b)) return "both shade cells, so one would hide the other";
  return std::nullopt;
}

Variant combined(const Variant& a, const Variant& b) {
  // Rules do more to the levels than peers do, and those more than houses.
  const Variant& leader = a.has_only_houses() || (a.rules.empty() && !b.rules.empty()) ? b : a;
  Variant both{.name = a.name + '+' + b.name,
               .sizes = common_sizes(a, b),
               .blocks = a.blocks == Blocks::Boxes ? b.blocks : a.blocks,
               .levels = leader.levels,
               .parts = {&a, &b}};
  for (const Variant* part : both.parts) {
    add_missing(both.extra_houses, part->extra_houses);
    add_missing(both.peer_steps, part->peer_steps);
    add_missing(both.rules, part->rules);
    both.levels.search_digs_deep |= part->levels.search_digs_deep;
  }
  for (const auto& [name, size, level_count] : kLimits) {
    if (name != both.name) continue;
    if (level_count == 0) std::erase(both.sizes, size);
    both.levels.caps[size] = {level_count,
                              "the two rules tell so much that easier techniques nearly always serve"};
  }
  return both;
}

}  // namespace gridpress::rules
