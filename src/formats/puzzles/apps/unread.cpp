#include <fmt/format.h>

#include <array>
#include <utility>

#include "formats/puzzles/apps/apps.h"

namespace gridpress::formats {
namespace {

/// What stands in an address, and whose it is.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kPackedLinks{{
    {"f-puzzles.com/?", "an f-puzzles link"},
    {"sudokupad.app/", "a SudokuPad link"},
    {"crackingthecryptic.com/sudoku", "a SudokuPad link"},
    {"penpa-edit/", "a Penpa link"},
    {"sudokuexchange.com/play/?s=", "a Sudoku Exchange link in its short form"},
}};

}  // namespace

Diagnostic unread_format(const Place& place, std::string_view what) {
  return {place, fmt::format("this is {}, a format that gridpress does not read", what),
          "if it is a plain sudoku, copy or type its givens as a row a line, with a dot for each blank"};
}

std::optional<Assembled> name_unread_format(std::string_view text, const Place& place, Lookahead& rest) {
  if (text.starts_with("\\begin{") && text.find("sudoku") != std::string_view::npos) {
    while (rest.take()) continue;
    return unread_format(place, "a sudoku set in LaTeX");
  }
  // With more on its line, a link may only say where a puzzle came from.
  if (!text.starts_with("http") || text.find_first_of(" \t") != std::string_view::npos) return std::nullopt;
  for (const auto& [mark, what] : kPackedLinks) {
    if (text.find(mark) != std::string_view::npos) return unread_format(place, what);
  }
  return std::nullopt;
}

}  // namespace gridpress::formats
