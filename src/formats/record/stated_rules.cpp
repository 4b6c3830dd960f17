#include "formats/record/stated_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

namespace gridpress::formats {
namespace {

using Json = nlohmann::ordered_json;

bool is_whole_number(const Json& value) {
  return value.is_number() && std::abs(value.get<double>()) < 1e15 &&
         value.get<double>() == std::floor(value.get<double>());
}

bool has_cells(const Json& item) {
  return item.contains("cells") && item["cells"].is_array() &&
         std::all_of(item["cells"].begin(), item["cells"].end(), is_whole_number);
}

bool is_cage(const Json& cage) {
  return has_cells(cage) && cage.contains("sum") && is_whole_number(cage["sum"]);
}

bool is_constraint(const Json& item) {
  return has_cells(item) && item.value("rule", Json()).is_string() &&
         is_whole_number(item.value("value", Json(0)));
}

}  // namespace

std::vector<killer::StatedCage> read_cages(std::string_view json, const Place& place) {
  if (json.empty()) return {};
  constexpr const char* kCure = R"(write them as [{"sum":7,"cells":[0,1]}], with cells counted from 0)";
  const Json parsed = Json::parse(json, nullptr, false);
  if (!parsed.is_array()) refuse(place, "the cages are not a list", kCure);
  std::vector<killer::StatedCage> cages;
  for (const Json& cage : parsed) {
    if (!is_cage(cage)) {
      refuse(place, fmt::format("cage {} lacks a whole number as its sum or its cells", cages.size() + 1),
             kCure);
    }
    cages.push_back({cage["sum"].get<std::int64_t>(), cage["cells"].get<std::vector<std::int64_t>>()});
  }
  return cages;
}

std::vector<StatedConstraint> read_constraints(std::string_view json, const Place& place) {
  if (json.empty()) return {};
  constexpr const char* kCure =
      R"(write them as [{"rule":"NAME","cells":[0,1],"value":7}], with cells counted from 0)";
  const Json parsed = Json::parse(json, nullptr, false);
  if (!parsed.is_array()) refuse(place, "the constraints are not a list", kCure);
  std::vector<StatedConstraint> constraints;
  for (const Json& item : parsed) {
    if (!is_constraint(item)) {
      refuse(place,
             fmt::format("constraint {} lacks a rule, or whole numbers as its cells and value",
                         constraints.size() + 1),
             kCure);
    }
    constraints.push_back({item["rule"].get<std::string>(), item.value("value", std::int64_t{0}),
                           item["cells"].get<std::vector<std::int64_t>>()});
  }
  return constraints;
}

Questions read_questions(std::string_view json, const Digits& givens, const Place& place) {
  Questions questions;
  if (json.empty()) return questions;
  const auto map = nlohmann::json::parse(json, nullptr, false);
  const char* cure = "mend it, or remove the record's `questions`";
  for (int cell = 0; cell < std::ssize(givens); ++cell) {
    if (givens[cell] == kBlank) continue;
    const auto text = map.find(std::to_string(cell));
    const auto sum =
        text != map.end() && text->is_string() ? Question::parse(text->get<std::string>()) : std::nullopt;
    if (!sum || !sum->gives(givens[cell]))
      refuse(place,
             fmt::format("`questions` has no sum that gives the {} in cell {}", int{givens[cell]}, cell),
             cure);
    questions[cell] = *sum;
  }
  if (map.size() != questions.size()) refuse(place, "`questions` has a sum for a cell without a given", cure);
  return questions;
}

}  // namespace gridpress::formats
