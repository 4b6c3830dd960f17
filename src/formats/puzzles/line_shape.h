#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridpress::formats {

/// What one line of a text or spreadsheet file looks like, taken by itself.
struct LineShape {
  enum class Type : std::uint8_t {
    Empty,    ///< Or a comment.
    Rule,     ///< Of a frame. It may also be a row of blanks such as `---------`, and then has `cells`.
    Text,     ///< A title, or something else that is no part of a puzzle.
    Row,      ///< Of a grid; or a 4×4 on one line, which looks like a row of 16.
    Puzzles,  ///< One or more, well formed or not.
    Rounded,  ///< A puzzle that a spreadsheet has turned into a number such as 8.00E+80.
  };

  Type type = Type::Empty;
  std::string cells;                 ///< Of a row, as plain cells.
  std::vector<std::string> puzzles;  ///< Each as plain cells.
  std::string blank_marks;           ///< Those of `-`, `_` and `*` that a row or a rule uses.
  bool has_fields = false;           ///< The row is a spreadsheet's, where an empty field is a blank.
  bool has_empty_field = false;
  int first_filled = 0;  ///< With fields: the first that is not empty.
  int end_filled = 0;    ///< With fields: one past the last that is not; 0 if all are.
};

/// `line` is plain text. With `expect_letters`, short rows of letters are not taken for words.
LineShape shape_of(std::string_view line, bool expect_letters);

}  // namespace gridpress::formats
