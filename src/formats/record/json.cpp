#include "formats/record/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "base/utf8.h"
#include "formats/puzzles/cells.h"

namespace gridpress::formats {
namespace {

using Json = nlohmann::json;

constexpr int kDeepestNesting = 32;

Json parse_json(std::string_view text, const Place& place) {
  std::set<std::string> keys;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > kDeepestNesting) refuse(place, "this record is nested over 32 deep", "mend or remove it");
    if (depth == 1 && event == Json::parse_event_t::key && !keys.insert(value.get<std::string>()).second) {
      refuse(place, fmt::format("this record has {} twice", value.dump()), "remove one");
    }
    return true;
  };
  try {
    return Json::parse(text, watch);
  } catch (const Json::parse_error& error) {
    refuse(place,
           error.byte > text.size()
               ? "this record is cut short"
               : fmt::format("this record is not valid JSON at character {}", error.byte),
           "a record is one JSON object on one line");
  } catch (const Json::exception&) {
    refuse(place, "this record has a number that is too large", "mend or remove it");
  }
}

std::string fact_text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_null() || (value.is_array() && value.empty()) ? "" : value.dump();
}

RawPuzzle raw_puzzle_of(const Json& record, const Place& place) {
  if (!record.is_object()) refuse(place, "this list holds something other than records", "remove that");
  RawPuzzle raw{place};
  for (const auto& item : record.items()) raw.facts[lower_case(item.key())] = fact_text(item.value());
  const auto puzzle = raw.facts.find("puzzle");
  if (puzzle == raw.facts.end()) {
    refuse(place, "this record has no \"puzzle\"", "give its cells in row order, with a dot for a blank");
  }
  raw.cells = plain_cells(plain_text(puzzle->second));
  std::erase(raw.cells, '\n');
  return raw;
}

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

std::vector<RawPuzzle> read_records(std::string_view json, const Place& place) {
  const Json parsed = parse_json(json, place);
  if (!parsed.is_array()) return {raw_puzzle_of(parsed, place)};
  // Each puzzle keeps a copy of its place, and this line may hold thousands of them.
  const Place line{place.file, place.line};
  std::vector<RawPuzzle> raws;
  for (const Json& record : parsed) raws.push_back(raw_puzzle_of(record, line));
  return raws;
}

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

}  // namespace gridpress::formats
