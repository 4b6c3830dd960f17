#include "formats/puzzles/solo.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/utf8.h"
#include "formats/puzzles/cells.h"
#include "grid/variant.h"

namespace gridpress::formats {
namespace {

/// Removes up to two digits from the start of `text`; 0 if there are none.
int take_number(std::string_view& text) {
  int number = 0;
  for (int i = 0; i < 2 && text.find_first_of("0123456789") == 0; ++i, text.remove_prefix(1)) {
    number = 10 * number + value_of(text.front());
  }
  return number;
}

std::string solo_cells(std::string_view text, const Place& place) {
  std::string cells;
  while (!text.empty() && cells.size() <= kMaxCells) {
    const char c = text.front();
    if (c == '_' || (c >= 'a' && c <= 'z')) {
      cells.append(c == '_' ? 0 : c - 'a' + 1, '.');
      text.remove_prefix(1);
      continue;
    }
    const int number = take_number(text);
    if (number < 1 || number > kMaxSize) {
      refuse(place, fmt::format("this Solo id is broken at cell {}", cells.size() + 1), "copy it again");
    }
    cells += digit_char(static_cast<Digit>(number));
  }
  return cells;
}

}  // namespace

std::optional<RawPuzzle> read_solo_id(std::string_view line, const Place& place) {
  const std::size_t mark = line.substr(0, 16).find_first_of(":#");
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string id = lower_case(line.substr(0, line.find_first_of(" \t")));
  if (id.size() <= mark + 1) return std::nullopt;
  std::string_view rules = std::string_view(id).substr(0, mark);
  const std::string_view body = std::string_view(id).substr(mark + 1);
  const int rows = take_number(rules);
  if (rows == 0 || rules.find_first_of("xj") != 0) return std::nullopt;
  // "9x9:" may also be a label before an ordinary line of cells.
  if (body.find_first_of(".*-") != std::string_view::npos ||
      body.find_first_of("abcdefghi_") == std::string_view::npos) {
    if (id[mark] == ':') return std::nullopt;
  }
  if (id[mark] == '#') {
    refuse(place, "this is a random seed for Solo, not a puzzle",
           "copy the game id from Solo's Specific menu item");
  }
  if (rules.find_first_of("jk") != std::string_view::npos) {
    refuse(place, "Solo's jigsaw and killer ids cannot be read",
           "write the puzzle as a record with regions or cages");
  }
  rules.remove_prefix(1);
  const int columns = take_number(rules);
  const Kind kind{rows * columns, rows > columns ? Boxes::Tall : Boxes::Wide};
  if (!is_board_size(kind.size) || box_shape(kind).rows != rows) {
    refuse(place, fmt::format("there are no puzzles with boxes of {} by {}", rows, columns),
           "use boxes such as 2x3 or 3x3");
  }
  return RawPuzzle{place,
                   solo_cells(body, place),
                   {{"size", std::to_string(kind.size)},
                    {"boxes", std::string(name_of(kind.boxes))},
                    {"variant", rules.starts_with('x') ? "x" : "classic"}}};
}

}  // namespace gridpress::formats
