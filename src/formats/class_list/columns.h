#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/class_list/class_list.h"
#include "formats/class_list/headings.h"
#include "formats/class_list/list_rows.h"

namespace gridpress::formats {

/// Where a class list keeps what. Columns count from 0.
struct Columns {
  const ListRow* header = nullptr;
  ListRows titles;  ///< The rows above the header, or above the first pupil.
  ListRows body;

  /// Those that make the name in this order, where no heading tells their parts.
  std::vector<std::size_t> joined;
  /// For each part its column, then those that stand in for an empty cell.
  std::map<Part, std::vector<std::size_t>> parts;
  bool is_export = false;      ///< It has further columns, and so was not written for gridpress.
  bool has_nicknames = false;  ///< First names replace the first word of the whole name.

  std::string text(const ListRow& row, Part part) const;
  /// Those that make the name, in the order of its parts.
  std::vector<std::size_t> of_name() const;
  /// Its heading in quotes, or else its number.
  std::string label(std::size_t column) const;
};

/// What a column of levels, sizes or languages may hold.
struct Setting {
  std::string noun;
  std::vector<std::string> choices;
};
Setting setting_of(Part part);

/// Finds the header; `wanted` is the book's `pupil_columns`.
Columns divide_rows(ListRows rows, std::span<const std::string> wanted);

std::vector<ListColumn> filled_columns(const Columns& columns);

/// Where the choice is in doubt, it shows the columns in a warning or throws Error (BadInput).
void choose_columns(Columns& columns, std::span<const std::string> wanted, Diagnostics& diagnostics);

/// Whether the row heads a column of names in so many words.
bool is_plain_header(const ListRow& row);

}  // namespace gridpress::formats
