#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/date.h"
#include "base/question.h"
#include "grid/puzzle.h"
#include "logic/grading/grade.h"
#include "solve/solver.h"

namespace gridpress::formats {

/// Goes into every record. Raised only when a field changes its meaning.
inline constexpr int kRecordFormat = 1;

/// Where a puzzle stands in a book. Zero and empty fields are not written.
struct Listing {
  int number = 0;
  std::optional<Date> date;
  int volume = 0;
  int section = 0;  ///< From 1.
  std::string section_title;
  int week = 0;
  std::optional<logic::Level> label;  ///< The level asked for under `grading: clues`.
  int page = 0;
  int solution_page = 0;
  int sheet = 0;
  std::string pupil;
  std::string language;       ///< The code of a pupil's own.
  bool level_hidden = false;  ///< The pupils had levels of their own.
  std::string word;
  std::string word_line;  ///< "row 3", "column 5" or "rising diagonal".
  Questions questions;
  std::string seed;
  int generator = 0;

  bool operator==(const Listing&) const = default;
};

/// A puzzle with whatever is known about it.
struct Record {
  Puzzle puzzle;
  Digits solution;  ///< Empty unless there is exactly one.
  std::optional<solve::Status> status;
  std::optional<logic::Grade> grade;
  Listing listing;
};

Record record_of(logic::GradedPuzzle graded, Listing listing = {});

/// The fields that have a value, in their usual order.
nlohmann::ordered_json fields_of(const Record& record);

/// One of those fields for a format that is not JSON: a string has no quotes, and a missing field is empty.
std::string field_text(const nlohmann::ordered_json& fields, std::string_view name);

/// One JSON object, without a line end.
std::string to_json(const Record& record);

}  // namespace gridpress::formats
