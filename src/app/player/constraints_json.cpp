#include "app/player/constraints_json.h"

#include <string>
#include <variant>
#include <vector>

#include "app/puzzles/verdict.h"
#include "explain/wording.h"

namespace gridpress::app {
namespace {

struct MarkWriter {
  using Json = nlohmann::ordered_json;

  static Json spot(mark::Spot at) { return {at.x, at.y}; }

  Json operator()(const mark::Dot& dot) const {
    return {{"type", "dot"}, {"centre", spot(dot.centre)}, {"radius", dot.radius}, {"filled", dot.is_filled}};
  }
  Json operator()(const mark::Line& line) const {
    Json points = Json::array();
    for (const mark::Spot point : line.points) points.push_back(spot(point));
    return {{"type", "line"}, {"points", points}, {"width", line.width}, {"grey", line.is_grey}};
  }
  Json operator()(const mark::Outline& outline) const {
    return {{"type", "outline"}, {"cells", outline.cells}, {"heavy", outline.is_heavy}};
  }
  Json operator()(const mark::Label& label) const {
    return {{"type", "label"}, {"cell", label.cell}, {"number", label.number}, {"sign", label.sign}};
  }
  Json operator()(const mark::Patch& patch) const {
    return {{"type", "patch"}, {"cell", patch.cell}, {"round", patch.is_round}};
  }
  Json operator()(const mark::Bar& bar) const { return {{"type", "bar"}, {"cells", {bar.one, bar.other}}}; }
  Json operator()(const mark::Chevron& chevron) const {
    return {{"type", "chevron"}, {"cells", {chevron.smaller, chevron.larger}}};
  }
};

}  // namespace

nlohmann::ordered_json constraints_json(const text::Catalogue& words, const Geometry& geometry) {
  auto marks = nlohmann::ordered_json::array();
  for (const mark::Mark& mark : geometry.marks()) marks.push_back(std::visit(MarkWriter(), mark));
  std::vector<std::vector<Cell>> peers;
  for (const std::span<const Cell> group : geometry.peer_groups())
    peers.emplace_back(group.begin(), group.end());
  const explain::Wording wording(words, geometry);
  auto spoken = nlohmann::ordered_json::array();
  for (const auto& [rule, value, cells] : geometry.constraints()) {
    if (rule->traits().is_unmarked) continue;
    const std::string text =
        wording.say("player." + std::string(rule->name()), {{rule->traits().value_name, value},
                                                            {"cells", wording.cells(cells)},
                                                            {"first", wording.cell(cells.front())},
                                                            {"last", wording.cell(cells.back())}});
    spoken.push_back({{"cells", cells}, {"text", text}});
  }
  return {{"marks", marks},
          {"peers", peers},
          {"spoken", spoken},
          {"spaced", geometry.kind().variant->has_spaced_cells}};
}

nlohmann::ordered_json checks_json(const Geometry& geometry, const Digits& solution) {
  auto checks = nlohmann::ordered_json::array();
  Digits trial = solution;
  for (const Constraint& constraint : geometry.constraints()) {
    std::vector<unsigned> fitting;
    for (const Cell cell : constraint.cells) {
      DigitSet digits;
      for (const Digit digit : geometry.all_digits()) {
        trial[cell] = digit;
        if (!is_broken(constraint, trial, geometry.all_digits())) digits.insert(digit);
      }
      trial[cell] = solution[cell];
      fitting.push_back(digits.bits());
    }
    checks.push_back({constraint.cells, fitting});
  }
  return checks;
}

}  // namespace gridpress::app
