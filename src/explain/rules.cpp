#include "explain/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <set>
#include <utility>

#include "explain/rule_hooks.h"
#include "grid/variant.h"

namespace gridpress::explain {
namespace {

/// One house of each kind that the geometry has, in the order in which people learn them.
std::vector<const House*> sample_houses(const Geometry& geometry) {
  using enum HouseKind;
  std::vector<const House*> samples;
  for (const HouseKind kind : {Row, Column, Box, Region, Diagonal, Window}) {
    const auto houses = geometry.houses();
    // A line along the edge would be hard to tell from the frame.
    const int number = kind == Row || kind == Column ? 2 : 1;
    const auto found = std::ranges::find_if(
        houses, [&](const House& house) { return house.kind == kind && house.number == number; });
    if (found != houses.end()) samples.push_back(&*found);
  }
  return samples;
}

/// The cells that lie in more than one grid, and so in more than one row.
std::vector<Cell> shared_cells(const Geometry& geometry) {
  const auto is_row = [&](HouseId id) { return geometry.house(id).kind == HouseKind::Row; };
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < static_cast<Cell>(geometry.cell_count()); ++cell) {
    if (std::ranges::count_if(geometry.houses_of(cell), is_row) > 1) cells.push_back(cell);
  }
  return cells;
}

std::string every(const Wording& wording, HouseKind kind) {
  const BoxShape box = box_shape(wording.geometry().kind());
  return wording.say("rules.every." + std::string(name_of(kind)),
                     {{"rows", box.rows}, {"columns", box.columns}});
}

RuleKeys keys_of(const Rule& rule) {
  if (const auto* own = rule.as<NamesItsTexts>()) return own->keys();
  const std::string name(rule.name());
  return {"rules." + name, "rules.brief_" + name};
}

/// One of the rule's texts, with its own placeholders filled too.
std::string text_of(const Wording& wording, const Rule& rule, const std::string& key,
                    text::Arguments arguments = {}) {
  if (const auto* own = rule.as<NamesItsTexts>())
    std::ranges::move(own->arguments(wording), std::back_inserter(arguments));
  return wording.say(key, arguments);
}

/// Of rules that share a paragraph, the first stands for all.
std::vector<const Rule*> rules_to_tell(const Geometry& geometry) {
  std::vector<const Rule*> told;
  std::set<std::string> keys;
  for (const Rule* rule : geometry.rules()) {
    if (keys.insert(keys_of(*rule).paragraph).second) told.push_back(rule);
  }
  return told;
}

/// Three cells show a rule best.
const Constraint& sample_of(const Rule& rule, const Geometry& geometry) {
  const std::string key = keys_of(rule).paragraph;
  return *std::ranges::min_element(geometry.constraints(), {}, [&](const Constraint& one) {
    return std::pair(keys_of(*one.rule).paragraph != key, std::abs(std::ssize(one.cells) - 3));
  });
}

/// The first cell that has all its peers at that step on the board, and then those.
std::vector<Cell> reach_of(const Geometry& geometry, Position step) {
  const int far = std::max(step.row, step.column);
  std::vector<Cell> cells{geometry.cell_at({far, far}).value()};
  for (const auto [one, other] : geometry.peer_pairs()) {
    if (one == cells.front() || other == cells.front()) cells.push_back(one == cells.front() ? other : one);
  }
  return cells;
}

std::string peer_step_text(const Wording& wording, Position step) {
  return wording.say(fmt::format("rules.apart_{}_{}", step.row, step.column));
}

}  // namespace

std::vector<RuleText> rules(const Wording& wording) {
  const Geometry& geometry = wording.geometry();
  const text::Argument each{"each", wording.each_symbol()};
  std::vector<RuleText> all{{wording.say("rules.goal"), {}}};
  for (const House* house : sample_houses(geometry)) {
    all.push_back({wording.say("rules.house", {{"house", every(wording, house->kind)}, each}), house->cells});
    all.back().is_classic =
        house->kind == HouseKind::Row || house->kind == HouseKind::Column || house->kind == HouseKind::Box;
  }
  for (const Rule* rule : rules_to_tell(geometry)) {
    all.push_back({text_of(wording, *rule, keys_of(*rule).paragraph), sample_of(*rule, geometry).cells});
    std::ranges::copy_if(geometry.rules(), std::back_inserter(all.back().rules), [&](const Rule* other) {
      return keys_of(*other).paragraph == keys_of(*rule).paragraph;
    });
  }
  for (const Position step : geometry.kind().variant->peer_steps) {
    all.push_back(
        {.text = peer_step_text(wording, step), .example = reach_of(geometry, step), .is_reach = true});
  }
  if (const auto shared = shared_cells(geometry); !shared.empty()) {
    all.push_back({wording.say("rules.grids"), shared});
  }
  all.push_back({wording.say("rules.promise"), {}});
  return all;
}

std::string rules_in_one_sentence(const Wording& wording) {
  const Geometry& geometry = wording.geometry();
  std::vector<std::string> houses;
  for (const House* house : sample_houses(geometry)) houses.push_back(every(wording, house->kind));
  // The sentence has room for one thing besides houses, and any other rules follow it.
  const text::Arguments arguments{{"houses", wording.all_of(houses)}, {"each", wording.each_symbol()}};
  std::vector<const Rule*> others = rules_to_tell(geometry);
  std::string text;
  if (!shared_cells(geometry).empty()) {
    text = wording.say("rules.brief_grids", arguments);
  } else if (!others.empty() && !keys_of(*others.front()).one_line.empty()) {
    text = text_of(wording, *others.front(), keys_of(*others.front()).one_line, arguments);
    others.erase(others.begin());
  } else {
    text = wording.say("rules.brief", arguments);
  }
  for (const Rule* rule : others) text += ' ' + text_of(wording, *rule, keys_of(*rule).paragraph);
  for (const Position step : geometry.kind().variant->peer_steps) text += ' ' + peer_step_text(wording, step);
  if (wording.hides_word()) text += ' ' + wording.say("rules.brief_word");
  return text;
}

std::string advice_key(const Variant& variant) {
  for (const Rule* rule : variant.rules) {
    if (std::string key = keys_of(*rule).advice; !key.empty()) return key;
  }
  return {};
}

}  // namespace gridpress::explain
