#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "formats/puzzles/apps/apps.h"
#include "formats/puzzles/apps/tatham.h"

namespace gridpress::formats {
namespace {

/// Each target follows the letter of its operation.
constexpr std::string_view kKeenLetters = "asmd";
constexpr std::array kRuleOfLetter{"sum", "difference", "product", "quotient"};

/// A number after a letter says how often it stands.
std::string with_repeats_written_out(std::string_view outlines) {
  std::string letters;
  while (!outlines.empty() && letters.size() <= kMaxCells) {
    const char letter = outlines.front();
    outlines.remove_prefix(1);
    letters.append(std::max(take_number(outlines), 1), letter);
  }
  return letters;
}

}  // namespace

RawPuzzle keen_puzzle(std::string_view rules, std::string_view body, const Place& place) {
  const auto refuse_part = [&](std::string_view part) {
    refuse(place, fmt::format("this Keen id is broken in its {}", part), "copy it again");
  };
  const int size = take_number(rules);
  if (size < 3 || size > 9) {
    refuse(place, fmt::format("this game of Keen has size {}, and calcudoku comes in 3 to 9", size),
           "choose a game of such a size");
  }
  const std::size_t comma = std::min(body.find(','), body.size());
  std::vector<std::vector<int>> blocks =
      outlined_blocks(with_repeats_written_out(body.substr(0, comma)), size);
  if (blocks.empty()) refuse_part("outlines");
  std::ranges::sort(blocks);

  std::string_view targets = body.substr(std::min(comma + 1, body.size()));
  std::vector<std::string> cages;
  for (const std::vector<int>& cells : blocks) {
    const std::size_t letter = targets.empty() ? targets.npos : kKeenLetters.find(targets.front());
    if (letter == targets.npos) refuse_part("targets");
    targets.remove_prefix(1);
    cages.push_back(fmt::format(R"({{"rule":"{}","cells":[{}],"value":{}}})",
                                kRuleOfLetter[cells.size() > 1 ? letter : 0], fmt::join(cells, ","),
                                take_number(targets, 8)));
  }
  if (!targets.empty()) refuse_part("targets");
  return {place,
          std::string(static_cast<std::size_t>(size) * size, '.'),
          {{"size", std::to_string(size)},
           {"variant", "calcudoku"},
           {"constraints", fmt::format("[{}]", fmt::join(cages, ","))}}};
}

std::optional<Assembled> read_keen_id(std::string_view text, const Place& place, Lookahead&) {
  // A spreadsheet puts an id with commas in quotes.
  if (text.starts_with('"')) text.remove_prefix(1);
  text = text.substr(0, text.find_first_of(" \t\""));
  const std::size_t colon = text.substr(0, 6).find(':');
  const std::size_t comma = text.find(',');
  if (text.find_first_of("123456789") != 0 || colon == text.npos || comma == text.npos ||
      text.find_first_of("_abcdefghijklmnopqrstuvwxyz", colon) != colon + 1 ||
      text.find_first_of(kKeenLetters, comma) != comma + 1) {
    return std::nullopt;
  }
  return keen_puzzle(text.substr(0, colon), text.substr(colon + 1), place);
}

}  // namespace gridpress::formats
