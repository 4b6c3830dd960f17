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

bool consists_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// Of the other games in Solo's collection: "4:_a_6ac_a_a3,m6a5d2".
std::string_view sibling_game(std::string_view id) {
  const std::size_t colon = id.substr(0, 6).find(':');
  if (colon == std::string_view::npos || !consists_of(id.substr(0, 1), "3456789")) return {};
  const std::string_view body = id.substr(colon + 1);
  const std::string_view clues = body.substr(body.find(',') + 1);
  if (clues.size() < body.size() && consists_of(clues, "amsd0123456789") && clues.find_first_of("amsd") == 0)
    return "a game id of Keen (calcudoku)";
  return {};
}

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
  if (const std::string_view game = sibling_game(text); !game.empty()) return unread_format(place, game);
  // With more on its line, a link may only say where a puzzle came from.
  if (!text.starts_with("http") || text.find_first_of(" \t") != std::string_view::npos) return std::nullopt;
  for (const auto& [mark, what] : kPackedLinks) {
    if (text.find(mark) != std::string_view::npos) return unread_format(place, what);
  }
  return std::nullopt;
}

}  // namespace gridpress::formats
