#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "logic/grading/grade.h"
#include "platform/input_file.h"

namespace gridpress::formats {

struct Pupil {
  std::string name;
  std::optional<logic::Level> level;
  Place place;
  std::optional<int> size;
  std::string language;  ///< Its code; empty for the book's.
};

struct ListColumn {
  std::size_t index = 0;  ///< From 0.
  std::string heading;    ///< Empty without a header.
  std::string sample;     ///< Its first filled cell.
};

struct ClassList {
  std::vector<Pupil> pupils;
  std::vector<ListColumn> columns;        ///< Those that hold anything.
  std::vector<std::size_t> name_columns;  ///< In the order of a name's parts.
};

/// Reads a class list, as text or as a workbook, in the order of the file; namesakes stay. `columns` is the
/// book's `pupil_columns`. Tells `diagnostics` what it read, from where, and which rows it passed over.
/// Errors go there too, and whatever could be read is still given.
ClassList inspect_class_list(const InputFile& file, std::span<const std::string> columns,
                             Diagnostics& diagnostics);

/// The same, but it throws Error (BadInput) with every bad row, for columns in doubt, and for an empty or
/// overlong list.
std::vector<Pupil> read_class_list(const InputFile& file, std::span<const std::string> columns,
                                   Diagnostics& diagnostics);

}  // namespace gridpress::formats
