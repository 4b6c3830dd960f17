#include "formats/record/record.h"

#include <fmt/format.h>

#include <iterator>
#include <utility>

#include <fmt/ranges.h>
#include "base/encoding.h"
#include "base/utf8.h"
#include "grid/checked_geometry.h"

namespace gridpress::formats {
namespace {

class FieldList {
 public:
  FieldList() { fields_.reserve(24); }

  void text(std::string_view name, std::string text) {
    if (!text.empty()) fields_.push_back({name, std::move(text)});
  }
  void json(std::string_view name, std::string json) { fields_.push_back({name, std::move(json), false}); }
  void positive(std::string_view name, int number) {
    if (number > 0) json(name, std::to_string(number));
  }
  template <class Enum>
  void word(std::string_view name, Enum value) {
    text(name, std::string(name_of(value)));
  }
  std::vector<Field> take() { return std::move(fields_); }

 private:
  std::vector<Field> fields_;
};

std::string cages_json(std::span<const Cage> cages) {
  std::string json = "[";
  for (const Cage& cage : cages) {
    fmt::format_to(std::back_inserter(json), R"({{"sum":{},"cells":[{}]}},)", cage.sum,
                   fmt::join(cage.cells, ","));
  }
  json.back() = ']';
  return json;
}

void add_grade(FieldList& fields, const logic::Grade& grade) {
  fields.word("difficulty", grade.level);
  fields.json("rating", to_string(grade.rating));
  if (grade.tier == logic::Tier::Beyond) fields.json("rating_is_lower_bound", "true");
  fields.word("tier", grade.tier);
  fields.word("technique", grade.technique);
  fields.json("minutes", fmt::format("{:.2f}", grade.minutes));
}

void add_listing(FieldList& fields, const Listing& listing) {
  fields.positive("number", listing.number);
  fields.positive("section", listing.section);
  fields.text("section_title", listing.section_title);
  if (listing.label) fields.word("label", *listing.label);
  fields.positive("page", listing.page);
  fields.positive("solution_page", listing.solution_page);
  fields.positive("sheet", listing.sheet);
  fields.text("pupil", listing.pupil);
  if (listing.level_hidden) fields.json("level_hidden", "true");
  fields.text("seed", listing.seed);
  fields.positive("generator", listing.generator);
}

void append_json_string(std::string& json, const std::string& text) {
  json += '"';
  for (const char c : is_ascii(text) ? text : encode_utf8(decode_utf8(text))) {
    if (c == '"' || c == '\\') json += '\\';
    if (static_cast<unsigned char>(c) < ' ') {
      json += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      json += c;
    }
  }
  json += '"';
}

}  // namespace

Record record_of(logic::GradedPuzzle graded, Listing listing) {
  return {std::move(graded.puzzle), std::move(graded.solution), solve::Status::Unique, graded.grade,
          std::move(listing)};
}

std::vector<Field> fields_of(const Record& record) {
  const Puzzle& puzzle = record.puzzle;
  const Geometry& geometry = *puzzle.geometry;
  FieldList fields;
  fields.positive("format", kRecordFormat);
  fields.text("puzzle", to_line(puzzle.givens));
  fields.text("solution", to_line(record.solution));
  fields.positive("size", geometry.size());
  fields.word("boxes", puzzle.kind().boxes);
  fields.word("variant", puzzle.kind().variant);
  fields.json("clues", std::to_string(puzzle.clue_count()));
  fields.text("regions", region_letters(geometry));
  if (!geometry.cages().empty()) fields.json("cages", cages_json(geometry.cages()));
  if (record.status) fields.word("status", *record.status);
  if (record.grade) add_grade(fields, *record.grade);
  fields.text("id", puzzle_id(puzzle));
  add_listing(fields, record.listing);
  return fields.take();
}

std::string to_json(const Record& record) {
  // Written by hand, since a JSON library would drop the trailing zeros of rating and minutes.
  std::string json = "{";
  json.reserve(512);
  for (const Field& field : fields_of(record)) {
    json.append("\"").append(field.name).append("\":");
    if (field.is_string) {
      append_json_string(json, field.text);
    } else {
      json += field.text;
    }
    json += ',';
  }
  json.back() = '}';
  return json;
}

}  // namespace gridpress::formats
