#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/strings.h"
#include "base/utf8.h"
#include "formats/puzzles/apps/apps.h"
#include "formats/puzzles/apps/tatham.h"
#include "grid/variant.h"

namespace gridpress::formats {
namespace {

[[noreturn]] void refuse_broken_id(const Place& place, std::string_view where) {
  refuse(place, fmt::format("this Solo id is broken {}", where), "copy it again");
}

/// A number for each cell. A letter stands for a run of empty ones, which get 0.
std::vector<int> solo_numbers(std::string_view text, int highest, const Place& place) {
  std::vector<int> numbers;
  while (!text.empty() && numbers.size() <= kMaxCells) {
    const char c = text.front();
    if (c == '_' || (c >= 'a' && c <= 'z')) {
      numbers.resize(numbers.size() + (c == '_' ? 0 : c - 'a' + 1));
      text.remove_prefix(1);
      continue;
    }
    numbers.push_back(take_number(text));
    if (numbers.back() < 1 || numbers.back() > highest)
      refuse_broken_id(place, fmt::format("at cell {}", numbers.size()));
  }
  return numbers;
}

std::vector<std::vector<int>> solo_blocks(std::string_view text, int size, const Place& place) {
  std::vector<std::vector<int>> blocks = outlined_blocks(text, size);
  if (blocks.empty()) refuse_broken_id(place, "in its outlines");
  return blocks;
}

std::string solo_regions(std::string_view outlines, int size, const Place& place) {
  const std::vector<std::vector<int>> blocks = solo_blocks(outlines, size, place);
  if (std::ssize(blocks) != size) refuse_broken_id(place, "in its outlines");
  std::string regions(size * size, ' ');
  for (int region = 0; region < size; ++region) {
    for (const int cell : blocks[region]) regions[cell] = static_cast<char>('A' + region);
  }
  return regions;
}

/// As a record has them. Solo writes each sum in one cell of its cage.
std::string solo_cages(std::string_view outlines, std::string_view sums, int size, const Place& place) {
  const std::vector<int> numbers = solo_numbers(sums, size * (size + 1) / 2, place);
  if (std::ssize(numbers) != size * size) refuse_broken_id(place, "in its sums");
  std::vector<std::string> cages;
  for (const std::vector<int>& cells : solo_blocks(outlines, size, place)) {
    int sum = 0;
    for (const int cell : cells) sum += numbers[cell];
    cages.push_back(fmt::format(R"({{"sum":{},"cells":[{}]}})", sum, fmt::join(cells, ",")));
  }
  return fmt::format("[{}]", fmt::join(cages, ","));
}

/// `rules` is like "2x3", "3x3k" or "9j"; `body` has the givens, and then outlines and sums after commas.
RawPuzzle solo_puzzle(std::string_view rules, std::string_view body, const Place& place) {
  const int rows = take_number(rules);
  const bool has_columns = rules.starts_with('x') && rules.find_first_of("0123456789") == 1;
  const int columns = has_columns ? take_number(rules = rules.substr(1)) : 1;
  const auto has = [&](char rule) { return rules.find(rule) != std::string_view::npos; };
  const Kind kind{rows * columns, rows > columns && !has('j') ? Boxes::Tall : Boxes::Wide};
  if (!is_board_size(kind.size) || (!has('j') && box_shape(kind).rows != rows)) {
    refuse(place, fmt::format("there are no puzzles with boxes of {} by {}", rows, columns),
           "use boxes such as 2x3 or 3x3");
  }
  if (std::ranges::count_if(std::string_view("xjk"), has) > 1) {
    refuse(place,
           "this Solo game has more than one of the rules X, jigsaw and killer, which gridpress cannot join",
           "choose a game with one of them");
  }
  std::vector<std::string_view> parts = split(body, ',');
  parts.resize(3);
  RawPuzzle raw{
      place, "", {{"size", std::to_string(kind.size)}, {"boxes", std::string(name_of(kind.boxes))}}};
  for (const int number : solo_numbers(parts[0], kMaxSize, place))
    raw.cells += digit_char(static_cast<Digit>(number));
  if (has('j')) {
    raw.facts["regions"] = solo_regions(parts[1], kind.size, place);
  } else if (has('k')) {
    raw.facts["cages"] = solo_cages(parts[1], parts[2], kind.size, place);
  } else {
    raw.facts["variant"] = has('x') ? "x" : "classic";
  }
  return raw;
}

}  // namespace

std::optional<Assembled> read_solo_id(std::string_view text, const Place& place, Lookahead&) {
  // A spreadsheet puts an id with commas in quotes.
  if (text.starts_with('"')) text.remove_prefix(1);
  const std::size_t mark = text.substr(0, 16).find_first_of(":#");
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string id = lower_case(text.substr(0, text.find_first_of(" \t\"")));
  if (id.size() <= mark + 1) return std::nullopt;
  const std::string_view rules = std::string_view(id).substr(0, mark);
  const std::string_view body = std::string_view(id).substr(mark + 1);
  std::string_view after_size = rules;
  if (take_number(after_size) == 0 || after_size.find_first_of("xj") != 0) return std::nullopt;
  if (id[mark] == '#') {
    refuse(place, "this is a random seed for Solo, not a puzzle",
           "copy the game id from Solo's Specific menu item");
  }
  // "9x9:" may also be a label before an ordinary line of cells.
  if (body.find_first_of(".*-") != std::string_view::npos ||
      body.find_first_of("abcdefghi_") == std::string_view::npos)
    return std::nullopt;
  return solo_puzzle(rules, body, place);
}

/// Each line is KEY:LENGTH:VALUE. The moves that follow the game's description are the player's.
std::optional<Assembled> read_solo_save(std::string_view text, const Place& place, Lookahead& rest) {
  constexpr std::size_t kKeyLength = 8;
  if (!text.starts_with("SAVEFILE:")) return std::nullopt;
  std::map<std::string, std::string> values;
  while (rest.peek(0) != nullptr && rest.peek(0)->text.find(':') == kKeyLength &&
         !rest.peek(0)->text.starts_with("SAVEFILE")) {
    const std::string line = rest.take()->text;
    values.emplace(trim(line.substr(0, kKeyLength)), trim(line.substr(line.find(':', kKeyLength + 1) + 1)));
  }
  if (values["GAME"] == "Keen") return keen_puzzle(values["CPARAMS"], values["DESC"], place);
  if (values["GAME"] != "Solo") return unread_format(place, "a saved game of " + values["GAME"]);
  return solo_puzzle(values["CPARAMS"], values["DESC"], place);
}

}  // namespace gridpress::formats
