#pragma once

#include <string_view>
#include <vector>

#include "formats/record/raw_puzzle.h"
#include "grid/checked_geometry.h"

// Reading records. Both functions throw Error (BadInput).
namespace gridpress::formats {

/// From one record, or from a list of them.
std::vector<RawPuzzle> read_records(std::string_view json, const Place& place);

/// From a record's `cages`; none from an empty text.
std::vector<StatedCage> read_cages(std::string_view json, const Place& place);

}  // namespace gridpress::formats
