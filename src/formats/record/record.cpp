#include "formats/record/record.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "formats/record/checked_geometry.h"
#include "rules/killer/killer.h"

namespace gridpress::formats {
namespace {

using Fields = nlohmann::ordered_json::object_t;

void add_text(Fields& fields, const char* name, std::string text) {
  if (!text.empty()) fields.emplace_back(name, std::move(text));
}

void add_positive(Fields& fields, const char* name, int number) {
  if (number > 0) fields.emplace_back(name, number);
}

void add_constraints(Fields& fields, const Geometry& geometry) {
  nlohmann::ordered_json::array_t cages;
  nlohmann::ordered_json::array_t others;
  for (const auto& [rule, value, cells] : geometry.constraints()) {
    if (rule->traits().is_unmarked) continue;
    const bool is_cage = rule == &killer::cage_rule();
    Fields own;
    own.reserve(3);
    if (is_cage) own.emplace_back("sum", value);
    if (!is_cage) own.emplace_back("rule", rule->name());
    own.emplace_back("cells", cells);
    if (!is_cage && value != 0) own.emplace_back("value", value);
    (is_cage ? cages : others).emplace_back(std::move(own));
  }
  if (!cages.empty()) fields.emplace_back("cages", std::move(cages));
  if (!others.empty()) fields.emplace_back("constraints", std::move(others));
}

void add_grade(Fields& fields, const logic::Grade& grade) {
  fields.emplace_back("difficulty", name_of(grade.level));
  fields.emplace_back("rating", grade.rating.tenths / 10.0);
  if (grade.tier == logic::Tier::Beyond) fields.emplace_back("rating_is_lower_bound", true);
  fields.emplace_back("tier", name_of(grade.tier));
  fields.emplace_back("technique", name_of(grade.technique));
  fields.emplace_back("minutes", grade.minutes);
}

void add_listing(Fields& fields, const Listing& listing) {
  add_positive(fields, "number", listing.number);
  if (listing.date) fields.emplace_back("date", iso_date(*listing.date));
  add_positive(fields, "volume", listing.volume);
  add_positive(fields, "section", listing.section);
  add_text(fields, "section_title", listing.section_title);
  add_positive(fields, "week", listing.week);
  if (listing.label) fields.emplace_back("label", name_of(*listing.label));
  add_positive(fields, "page", listing.page);
  add_positive(fields, "solution_page", listing.solution_page);
  add_positive(fields, "sheet", listing.sheet);
  add_text(fields, "pupil", listing.pupil);
  add_text(fields, "language", listing.language);
  if (listing.level_hidden) fields.emplace_back("level_hidden", true);
  add_text(fields, "word", listing.word);
  add_text(fields, "word_line", listing.word_line);
  Fields questions;
  for (const auto& [cell, sum] : listing.questions) questions.emplace_back(std::to_string(cell), sum.text());
  if (!questions.empty()) fields.emplace_back("questions", std::move(questions));
  add_text(fields, "seed", listing.seed);
  add_positive(fields, "generator", listing.generator);
}

std::string minutes_text(double minutes) { return fmt::format("{:.2f}", minutes); }

}  // namespace

Record record_of(logic::GradedPuzzle graded, Listing listing) {
  return {std::move(graded.puzzle), std::move(graded.solution), solve::Status::Unique, graded.grade,
          std::move(listing)};
}

nlohmann::ordered_json fields_of(const Record& record) {
  const Puzzle& puzzle = record.puzzle;
  const Geometry& geometry = *puzzle.geometry;
  Fields fields;
  fields.reserve(30);
  fields.emplace_back("format", kRecordFormat);
  fields.emplace_back("puzzle", to_line(puzzle.givens));
  add_text(fields, "solution", to_line(record.solution));
  fields.emplace_back("size", geometry.size());
  fields.emplace_back("boxes", name_of(puzzle.kind().boxes));
  fields.emplace_back("variant", puzzle.kind().variant->name);
  fields.emplace_back("clues", puzzle.clue_count());
  add_text(fields, "regions", region_letters(geometry));
  add_constraints(fields, geometry);
  if (record.status) fields.emplace_back("status", name_of(*record.status));
  if (record.grade) add_grade(fields, *record.grade);
  fields.emplace_back("id", puzzle_id(puzzle));
  add_listing(fields, record.listing);
  return fields;
}

std::string field_text(const nlohmann::ordered_json& fields, std::string_view name) {
  const auto field = fields.find(name);
  if (field == fields.end()) return {};
  if (name == "minutes") return minutes_text(field->get<double>());
  return field->is_string() ? field->get<std::string>() : field->dump();
}

std::string to_json(const Record& record) {
  std::string json = fields_of(record).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  if (!record.grade) return json;
  // Minutes have two decimals, and the library has no way to keep a trailing zero.
  constexpr std::string_view kMinutes = R"("minutes":)";
  const std::size_t start = json.find(kMinutes) + kMinutes.size();
  json.replace(start, json.find(',', start) - start, minutes_text(record.grade->minutes));
  return json;
}

}  // namespace gridpress::formats
