#pragma once

#include <string_view>
#include <vector>

#include "formats/record/checked_geometry.h"
#include "formats/record/raw_puzzle.h"

// The fields of a record that are lists or maps. All throw Error (BadInput).
namespace gridpress::formats {

/// From a record's `cages`; none from an empty text.
std::vector<killer::StatedCage> read_cages(std::string_view json, const Place& place);
/// The same for its `constraints`.
std::vector<StatedConstraint> read_constraints(std::string_view json, const Place& place);
/// The same for its `questions`, which must give exactly the givens.
Questions read_questions(std::string_view json, const Digits& givens, const Place& place);

}  // namespace gridpress::formats
