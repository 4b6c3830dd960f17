#include "formats/sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "formats/cells.h"
#include "grid/variants.h"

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
  std::vector<int> sizes = sizes_of(Variant::Classic);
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

/// Whether no digit repeats in a column, nor in a box for at least one way that boxes may lie.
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
  return has_no_clash({size, 1}) &&
         (has_no_clash(box_shape({size, Boxes::Wide})) || has_no_clash(box_shape({size, Boxes::Tall})));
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
    rows = without_spare_rows(rows, is_complete, side);
}

}  // namespace gridpress::formats
