#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/strings.h"
#include "formats/puzzles/apps/apps.h"

namespace gridpress::formats {
namespace {

/// A letter says that its cell is greater than the next one that way.
constexpr std::string_view kWays = "URDL";
constexpr Position kStepOfWay[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

/// Each cell is a number, 0 for a blank, and then its letters.
RawPuzzle unequal_puzzle(int size, const std::vector<std::string_view>& cells, const Place& place) {
  if (std::ssize(cells) != size * size) {
    refuse(place,
           fmt::format("this Unequal id has {} for a {}×{} grid", counted(std::ssize(cells), "cell"), size,
                       size),
           "copy it again");
  }
  RawPuzzle raw{place, "", {{"size", std::to_string(size)}, {"variant", "futoshiki"}}};
  std::vector<std::string> signs;
  for (int cell = 0; cell < size * size; ++cell) {
    const auto refuse_cell = [&] {
      refuse(place, fmt::format("this Unequal id is broken at r{}c{}", cell / size + 1, cell % size + 1),
             "copy it again");
    };
    if (cells[cell].empty() || cells[cell].front() > '0' + size) refuse_cell();
    raw.cells += digit_char(static_cast<Digit>(cells[cell].front() - '0'));
    for (const char way : cells[cell].substr(1)) {
      if (kWays.find(way) == std::string_view::npos) refuse_cell();
      const int row = cell / size + kStepOfWay[kWays.find(way)].row;
      const int column = cell % size + kStepOfWay[kWays.find(way)].column;
      if (row < 0 || row >= size || column < 0 || column >= size) refuse_cell();
      signs.push_back(fmt::format(R"({{"rule":"less","cells":[{},{}]}})", row * size + column, cell));
    }
  }
  raw.facts["constraints"] = fmt::format("[{}]", fmt::join(signs, ","));
  return raw;
}

}  // namespace

std::optional<Assembled> read_unequal_id(std::string_view text, const Place& place, Lookahead&) {
  // A spreadsheet puts an id with commas in quotes.
  if (text.starts_with('"')) text.remove_prefix(1);
  text = text.substr(0, text.find_first_of(" \t\""));
  const std::size_t colon = text.substr(0, 6).find(':');
  const std::size_t size_length = text.find_first_not_of("0123456789");
  if (colon == std::string_view::npos || size_length == 0) return std::nullopt;
  std::string_view body = text.substr(colon + 1);
  const bool has_signs = body.find_first_of(kWays) != std::string_view::npos;
  const int size = text.front() - '0';
  // "9:" may also be a label before an ordinary line of cells.
  const bool is_whole = body.ends_with(',') && std::ranges::count(body, ',') == size * size;
  if (body.find_first_not_of("0123456789,URDL") != std::string_view::npos ||
      body.find(',') == std::string_view::npos || !(has_signs || is_whole))
    return std::nullopt;

  if (text[size_length] == 'a') {
    refuse(place,
           "this is a game of Unequal in its Adjacent mode, whose bars gridpress knows only on a grid with "
           "boxes",
           "choose a game in its Unequal mode, which is futoshiki");
  }
  if (size_length > 1 || size < 4) {
    refuse(place,
           fmt::format("this game of Unequal has size {}, and futoshiki comes in 4 to 9",
                       text.substr(0, size_length)),
           "choose a game of such a size");
  }
  if (!has_signs)
    refuse(place, "this game of Unequal has no signs, so it is no futoshiki", "choose a level above Trivial");
  if (body.ends_with(',')) body.remove_suffix(1);
  return unequal_puzzle(size, split(body, ','), place);
}

}  // namespace gridpress::formats
