#include "formats/puzzles/table.h"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/csv.h"
#include "formats/puzzles/cells.h"
#include "formats/puzzles/line_shape.h"

namespace gridpress::formats {
namespace {

/// The likeliest first, for tables that have several.
constexpr std::array<std::string_view, 22> kPuzzleHeadings{
    "puzzle", "puzzles", "quizzes", "quiz",   "question", "givens", "mission", "problem",
    "puzzel", "rätsel",  "aufgabe", "énoncé", "문제",     "퍼즐",   "معما",    "جدول",
    "sudoku", "sudokus", "grid",    "grille", "board",    "tablero"};

/// Other programs' tables use names such as "format" and "number" for things of their own.
constexpr std::array<std::string_view, 12> kRecordColumns{"solution", "size",  "boxes",       "variant",
                                                          "regions",  "cages", "constraints", "difficulty",
                                                          "rating",   "tier",  "technique",   "minutes"};

bool is_puzzle_field(std::string_view text, std::string_view row) {
  const LineShape field = shape_of(text, false);
  // A 4×4 or a 5×5 is as short as a row of a larger grid, which has no fields beside it.
  const bool is_small =
      field.type == LineShape::Type::Row && field.cells.size() >= 16 && delimiter_of(row) != 0;
  return is_small || field.type == LineShape::Type::Puzzles || field.type == LineShape::Type::Rounded;
}

}  // namespace

std::optional<Table> Table::with_header(std::string_view line) {
  Table table;
  table.delimiter_ = delimiter_of(line);
  table.columns_ = split_fields(line, table.delimiter_);
  for (std::string& column : table.columns_) column = plain_heading(column);
  for (const std::string_view heading : kPuzzleHeadings) {
    table.puzzle_column_ = std::ranges::find(table.columns_, heading) - table.columns_.begin();
    if (table.puzzle_column_ < table.columns_.size()) return table;
  }
  return std::nullopt;
}

std::string Table::puzzle_in(std::string_view row) const {
  const std::vector<std::string> fields = split_fields(row, delimiter_);
  return puzzle_column_ < fields.size() ? plain_text(fields[puzzle_column_]) : "";
}

bool Table::has_puzzle(std::string_view row) const { return is_puzzle_field(puzzle_in(row), row); }

bool Table::has_other_puzzles(std::string_view row) const {
  const std::vector<std::string> fields = split_fields(row, delimiter_);
  for (std::size_t i = 0; i < std::min(columns_.size(), fields.size()); ++i) {
    if (i == puzzle_column_ || std::ranges::count(kRecordColumns, columns_[i]) > 0) continue;
    const std::string text = plain_text(fields[i]);
    const std::string cells = plain_cells(text);
    if (is_cell_count(cells.size()) && cells.find_first_of(".0") != cells.npos && is_puzzle_field(text, row))
      return true;
  }
  return false;
}

RawPuzzle Table::read(const Place& row) const {
  RawPuzzle raw{row};
  std::vector<std::string> fields = split_fields(row.text, delimiter_);
  fields.resize(columns_.size());
  raw.cells = plain_cells(plain_text(fields[puzzle_column_]));
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (std::ranges::count(kRecordColumns, columns_[i]) > 0) raw.facts[columns_[i]] = std::move(fields[i]);
  }
  return raw;
}

}  // namespace gridpress::formats
