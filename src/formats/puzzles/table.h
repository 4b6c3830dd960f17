#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {

/// A CSV table with a puzzle in each row.
class Table {
 public:
  /// Nothing unless a field of the line names a column of puzzles.
  static std::optional<Table> with_header(std::string_view line);

  char delimiter() const { return delimiter_; }
  /// The row's text in the column of puzzles.
  std::string puzzle_in(std::string_view row) const;
  /// Whether that text is a puzzle, well formed or not.
  bool has_puzzle(std::string_view row) const;
  /// Whether a further column of the row holds a puzzle with blanks.
  bool has_other_puzzles(std::string_view row) const;
  /// The other columns that a record would have, and the cells.
  RawPuzzle read(const Place& row) const;

 private:
  char delimiter_ = 0;
  std::vector<std::string> columns_;
  std::size_t puzzle_column_ = 0;
};

}  // namespace gridpress::formats
