#include "formats/puzzles/sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "formats/puzzles/cells.h"
#include "grid/variant.h"

namespace gridpress::formats {
namespace {

bool is_empty_row(const Row& row) { return row.line->shape.has_fields && row.line->shape.end_filled == 0; }

std::ptrdiff_t filled_count(std::span<const Row> rows) {
  return std::ssize(rows) - std::ranges::count_if(rows, is_empty_row);
}

/// The part of a sheet that is in use.
struct Extent {
  int first = kMaxCells;
  int end = 0;
  int fields = 0;         ///< In the longest row.
  int highest = 0;        ///< The highest number in a cell.
  bool is_ragged = true;  ///< No row ends in an empty field, as when a program leaves those out.
};

Extent extent_of(std::span<const Row> rows) {
  Extent extent;
  for (const Row& row : rows) {
    const LineShape& shape = row.line->shape;
    if (!shape.has_fields || is_empty_row(row)) continue;
    extent.first = std::min(extent.first, shape.first_filled);
    extent.end = std::max(extent.end, shape.end_filled);
    extent.fields = std::max(extent.fields, static_cast<int>(row.cells.size()));
    for (const char cell : row.cells) extent.highest = std::max(extent.highest, value_of(cell));
    extent.is_ragged = extent.is_ragged && shape.end_filled == std::ssize(row.cells);
  }
  return extent;
}

/// The smallest grid that holds the filled columns, and of which the rows make a whole number.
int size_of_sheet(const Extent& extent, std::span<const Row> rows) {
  const int width = extent.end - extent.first;
  const int widest = extent.is_ragged ? width + 1 : std::min(extent.fields, width + 3);
  std::vector<int> sizes = classic_variant().sizes;
  std::erase_if(sizes, [&](int size) { return size < std::max(width, extent.highest) || size > widest; });
  if (std::ranges::count(sizes, extent.fields) > 0 && std::ssize(rows) == extent.fields) return extent.fields;
  for (const auto count : {filled_count(rows), std::ssize(rows)}) {
    const auto size = std::ranges::find_if(sizes, [&](int side) { return count % side == 0; });
    if (size != sizes.end()) return *size;
  }
  return sizes.empty() ? extent.fields : sizes.front();
}

void cut_columns(std::span<Row> rows, const Extent& extent, int size) {
  const int first = std::clamp(extent.end - size, 0, extent.first);
  const int last_choice = std::min(extent.first, extent.fields - size);
  if (first > 0 && last_choice > first) {
    refuse(rows.front().line->place, "an empty column could be either side of this grid",
           "put a 0 in the grid's empty column");
  }
  for (Row& row : rows) {
    const LineShape& shape = row.line->shape;
    if (!shape.has_fields) continue;
    row.cells.erase(0, first);
    const bool is_padded = std::ssize(row.cells) > size && shape.end_filled <= first + size;
    // A row with more or fewer fields than its neighbours has lost or gained a cell.
    const bool is_regular = std::ssize(shape.cells) + 1 >= extent.fields;
    if ((is_padded && is_regular) || extent.is_ragged || is_empty_row(row)) {
      row.cells.resize(std::max(size, shape.end_filled - first), '.');
    }
  }
}

/// Whether no digit repeats in a column, nor in a box for at least one way that boxes may lie. Two empty
/// rows in one band could change places, so they rule that way out too.
bool could_be_grid(std::span<const Row> rows, int size) {
  const auto has_no_clash = [&](BoxShape box) {
    std::set<std::pair<int, char>> seen;
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < std::ssize(rows[row].cells); ++column) {
        const char cell = rows[row].cells[column];
        if (value_of(cell) > 0 && !seen.emplace(row / box.rows * size + column / box.columns, cell).second)
          return false;
      }
    }
    return true;
  };
  const auto suits = [&](Boxes boxes) {
    const BoxShape box = box_shape({size, boxes});
    for (int top = 0; top + box.rows <= size; top += box.rows) {
      if (filled_count(rows.subspan(top, box.rows)) < box.rows - 1) return false;
    }
    return has_no_clash(box);
  };
  return has_no_clash({size, 1}) && (suits(Boxes::Wide) || suits(Boxes::Tall));
}

/// Whether the rows up to the first empty one are whole grids.
bool starts_cleanly(std::span<const Row> rows, int size) {
  return (std::ranges::find_if(rows, is_empty_row) - rows.begin()) % size == 0;
}

/// Where the grid starts whose first filled row is `rows[filled]`, counting the empty rows above that.
std::optional<int> start_of_grid(std::span<const Row> rows, int filled, int size) {
  std::vector<int> starts;
  for (int start = std::max(0, filled - size + 1); start <= filled && start + size <= std::ssize(rows);
       ++start) {
    starts.push_back(start);
  }
  const auto narrow = [&](auto test) {
    if (std::ranges::any_of(starts, test)) std::erase_if(starts, [&](int start) { return !test(start); });
  };
  narrow([&](int start) { return could_be_grid(rows.subspan(start, size), size); });
  narrow([&](int start) { return starts_cleanly(rows.subspan(start + size), size); });
  if (std::ssize(rows) % size == 0) narrow([&](int start) { return start % size == 0; });
  if (starts.size() > 1) {
    refuse(rows[filled].line->place, "an empty row could be above or below this grid",
           "put a 0 in the grid's empty row");
  }
  return starts.empty() ? std::nullopt : std::optional(starts.front());
}

std::vector<Row> without_spare_rows(std::span<const Row> rows, bool is_complete, int size) {
  std::vector<Row> kept;
  auto filled_left = filled_count(rows);
  while (filled_left > 0) {
    std::vector<Row> grid;
    std::size_t used = 0;
    for (; used < rows.size() && std::ssize(grid) < size; ++used) {
      if (!is_empty_row(rows[used])) grid.push_back(rows[used]);
    }
    const bool is_whole = std::ssize(grid) == size;
    const bool is_plain = is_whole && (filled_left % size == 0 || !is_complete) &&
                          starts_cleanly(rows.subspan(used), size) &&
                          (filled_left == size || could_be_grid(grid, size));
    const bool is_in_sight = is_complete || std::ssize(rows) > 2 * size;
    const int filled = static_cast<int>(std::ranges::find_if_not(rows, is_empty_row) - rows.begin());
    if (!is_in_sight) {
      grid.assign(rows.begin(), rows.end());
      used = rows.size();
    } else if (const auto start = is_plain ? std::nullopt : start_of_grid(rows, filled, size)) {
      grid.assign(rows.begin() + *start, rows.begin() + *start + size);
      used = *start + size;
    }
    filled_left -= filled_count(grid);
    kept.insert(kept.end(), grid.begin(), grid.end());
    rows = rows.subspan(used);
  }
  return kept;
}

/// The rows read as grids at equal distances.
struct Stack {
  std::vector<Row> rows;
  int grids = 0;
  int flaws = 0;  ///< Grids with a clash, or cut short.
};

/// Nothing if a filled row would fall between two grids, or a grid would be empty.
std::optional<Stack> stack_from(std::span<const Row> rows, bool is_complete, int size, std::size_t gap) {
  Stack stack;
  for (auto filled_left = filled_count(rows); filled_left > 0; ++stack.grids) {
    const auto grid = rows.first(std::min<std::size_t>(size, rows.size()));
    const auto between = rows.subspan(grid.size(), std::min(gap, rows.size() - grid.size()));
    if (filled_count(grid) == 0 || filled_count(between) > 0) return std::nullopt;
    if (std::ssize(grid) == size) {
      stack.flaws += could_be_grid(grid, size) ? 0 : 1;
    } else if (is_complete) {
      // Spreadsheets do not save empty rows at the end, but a puzzle has few of them.
      if (size - std::ssize(grid) > size / 3) return std::nullopt;
      ++stack.flaws;
    }
    stack.rows.insert(stack.rows.end(), grid.begin(), grid.end());
    filled_left -= filled_count(grid);
    rows = rows.subspan(grid.size() + between.size());
  }
  return stack;
}

/// Grid by grid, an empty row may be a grid's or a gap. Several grids at equal distances mostly settle
/// it: these are the readings with the fewest flaws.
std::vector<Stack> even_stacks(std::span<const Row> rows, bool is_complete, int size) {
  constexpr std::size_t kWidestGap = 3;
  const auto filled = std::ranges::find_if_not(rows, is_empty_row) - rows.begin();
  std::vector<Stack> stacks;
  for (auto start = std::max<std::ptrdiff_t>(0, filled - size + 1); start <= filled; ++start) {
    for (std::size_t gap = 0; gap <= kWidestGap; ++gap) {
      auto stack = stack_from(rows.subspan(start), is_complete, size, gap);
      if (stack && stack->grids > 1 && 2 * stack->flaws < stack->grids) stacks.push_back(std::move(*stack));
    }
  }
  if (stacks.empty()) return {};
  const int fewest = std::ranges::min_element(stacks, {}, &Stack::flaws)->flaws;
  std::erase_if(stacks, [&](const Stack& stack) { return stack.flaws > fewest; });
  return stacks;
}

/// Whether the filled rows alone make sound grids, as when empty ones only space them out.
bool stands_without_empty_rows(std::vector<Row> rows, int size) {
  std::erase_if(rows, is_empty_row);
  const auto stack = stack_from(rows, true, size, 0);
  return stack && stack->flaws == 0;
}

std::vector<Row> rows_of_grids(const std::vector<Row>& rows, bool is_complete, int size) {
  std::vector<Stack> stacks = even_stacks(rows, is_complete, size);
  if (stacks.empty()) return without_spare_rows(rows, is_complete, size);
  Stack& stack = stacks.front();
  const auto empty = std::ranges::find_if(stack.rows, is_empty_row);
  const bool may_be_gaps = stands_without_empty_rows(rows, size);
  if (empty == stack.rows.end() || (stacks.size() == 1 && !may_be_gaps)) return std::move(stack.rows);
  if (may_be_gaps && stack.flaws > 0) return without_spare_rows(rows, is_complete, size);
  refuse(empty->line->place, "this empty row could be part of a grid or only a gap",
         "put a 0 in each empty row of a grid, or remove the gaps");
}

}  // namespace

void fit_sheet(std::vector<Row>& rows, bool is_complete, std::optional<int> size) {
  const auto has_empty_field = [](const Row& row) {
    const LineShape& shape = row.line->shape;
    return shape.has_fields && !is_empty_row(row) && shape.has_empty_field;
  };
  if (std::ranges::none_of(rows, has_empty_field)) {
    // Where blanks are written out, an empty row can only be a gap.
    for (std::size_t i = 1; i < rows.size(); ++i)
      rows[i].after_gap = rows[i].after_gap || is_empty_row(rows[i - 1]);
    std::erase_if(rows, is_empty_row);
    return;
  }
  const Extent extent = extent_of(rows);
  const int side = size.value_or(size_of_sheet(extent, rows));
  cut_columns(rows, extent, side);
  if (is_board_size(side) && std::ranges::any_of(rows, is_empty_row))
    rows = rows_of_grids(rows, is_complete, side);
}

}  // namespace gridpress::formats
