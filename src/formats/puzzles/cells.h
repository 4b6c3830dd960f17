#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/puzzles/reader.h"

// Cells between a file and a puzzle. A *plain cell* is `.` for any blank mark but 0, a digit, or a
// capital letter, which also stands for the numbers from 10. Other characters stay as they are, to
// be named in a message.
namespace gridpress::formats {

/// The line with ASCII for each digit, space, dot, dash and rule of other scripts and of word processors.
std::string plain_text(std::string_view line);

/// The stretches of the text that hold none of the separators; never empty ones.
std::vector<std::string_view> parts_between(std::string_view text, std::string_view separators);

/// The plain cells of a row or a whole puzzle. Spaces and other separators count only where they
/// part numbers above 9.
std::string plain_cells(std::string_view text);

/// One field of a spreadsheet as a plain cell, if it holds no more than that.
std::optional<char> lone_cell(std::string_view field);

/// 0 to 25, or -1 for a blank or a stray character.
constexpr int value_of(char cell) {
  if (cell >= '0' && cell <= '9') return cell - '0';
  return cell >= 'A' && cell <= 'P' ? cell - 'A' + 10 : -1;
}

constexpr bool is_plain_cell(char cell) { return cell == '.' || value_of(cell) >= 0; }

/// The alphabet of a puzzle's cells. Throws Error (BadInput) if they fit two.
Alphabet find_alphabet(std::string_view cells, int size, const Place& place);

/// Throws Error (BadInput), naming the first cell that is no digit of this puzzle.
Digits to_digits(std::string_view cells, const Geometry& geometry, Alphabet alphabet, const Place& place);

}  // namespace gridpress::formats
