#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/puzzle.h"
#include "logic/grading/grade.h"
#include "solve/solver.h"

namespace gridpress::formats {

/// Goes into every record. Raised only when a field changes its meaning.
inline constexpr int kRecordFormat = 1;

/// Where a puzzle stands in a book. Zero and empty fields are not written.
struct Listing {
  int number = 0;
  int section = 0;  ///< From 1.
  std::string section_title;
  std::optional<logic::Level> label;  ///< The level asked for under `grading: clues`.
  int page = 0;
  int solution_page = 0;
  int sheet = 0;
  std::string pupil;
  bool level_hidden = false;  ///< The pupils had levels of their own.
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

/// One named value of a record. Its text is JSON, unless it is a string, which has no quotes yet.
struct Field {
  std::string_view name;
  std::string text;
  bool is_string = true;
};

/// The fields that have a value, in their usual order.
std::vector<Field> fields_of(const Record& record);

/// One JSON object, without a line end.
std::string to_json(const Record& record);

}  // namespace gridpress::formats
