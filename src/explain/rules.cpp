#include "explain/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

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
  }
  for (const Rule* rule : geometry.rules()) {
    // Three cells show a rule best.
    const auto from_three = [](const Constraint& one) { return std::abs(std::ssize(one.cells) - 3); };
    const Constraint& sample = *std::ranges::min_element(geometry.constraints_of(*rule), {}, from_three);
    all.push_back({wording.say(keys_of(*rule).paragraph), sample.cells, /*is_constraint=*/true});
  }
  for (const Position step : geometry.kind().variant->peer_steps) {
    all.push_back({peer_step_text(wording, step), {0, geometry.cell_at(step).value()}});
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
  std::span<const Rule* const> others = geometry.rules();
  std::string key = "rules.brief";
  if (!shared_cells(geometry).empty()) {
    key = "rules.brief_grids";
  } else if (!others.empty() && !keys_of(*others.front()).one_line.empty()) {
    key = keys_of(*others.front()).one_line;
    others = others.subspan(1);
  }
  std::string text = wording.say(key, {{"houses", wording.all_of(houses)}, {"each", wording.each_symbol()}});
  for (const Rule* rule : others) text += ' ' + wording.say(keys_of(*rule).paragraph);
  for (const Position step : geometry.kind().variant->peer_steps) text += ' ' + peer_step_text(wording, step);
  return text;
}

std::string advice_key(const Variant& variant) {
  for (const Rule* rule : variant.rules) {
    if (std::string key = keys_of(*rule).advice; !key.empty()) return key;
  }
  return {};
}

}  // namespace gridpress::explain
