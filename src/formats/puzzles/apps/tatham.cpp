#include "formats/puzzles/apps/tatham.h"

#include <algorithm>
#include <numeric>

#include "formats/puzzles/cells.h"

namespace gridpress::formats {

int take_number(std::string_view& text, int most_digits) {
  int number = 0;
  for (int i = 0; i < most_digits && text.find_first_of("0123456789") == 0; ++i, text.remove_prefix(1)) {
    number = 10 * number + value_of(text.front());
  }
  return number;
}

std::vector<std::vector<int>> outlined_blocks(std::string_view text, int size) {
  std::vector<int> block(size * size);
  std::iota(block.begin(), block.end(), 0);
  const int borders = 2 * size * (size - 1);
  int border = 0;
  for (const char c : text) {
    const int open = c == '_' ? 0 : std::min(c - 'a' + 1, 25);
    if ((c != '_' && (c < 'a' || c > 'z')) || border + open > borders) return {};
    for (const int end = border + open; border < end; ++border) {
      const int line = border / (size - 1), step = border % (size - 1);
      const int cell = line < size ? line * size + step : step * size + line - size;
      std::ranges::replace(block, int{block[cell + (line < size ? 1 : size)]}, int{block[cell]});
    }
    if (c != 'z') ++border;
  }
  if (border != borders + 1) return {};
  std::vector<std::vector<int>> blocks(block.size());
  for (int cell = 0; cell < size * size; ++cell) blocks[block[cell]].push_back(cell);
  std::erase(blocks, std::vector<int>{});
  return blocks;
}

}  // namespace gridpress::formats
