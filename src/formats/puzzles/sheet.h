#pragma once

#include <optional>
#include <vector>

#include "formats/puzzles/rows.h"

namespace gridpress::formats {

/// In a spreadsheet, blanks look like the empty cells around the grid. This cuts the rows to the
/// grid's columns, and drops the empty rows that are no part of a grid. Other rows stay as they are.
/// Throws Error (BadInput) if a grid could lie in two places.
void fit_sheet(std::vector<Row>& rows, bool is_complete, std::optional<int> size);

}  // namespace gridpress::formats
