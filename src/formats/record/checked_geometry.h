#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "grid/geometry.h"
#include "rules/killer/checked_cages.h"

namespace gridpress::formats {

/// A constraint as a record states it, before any of it is believed.
struct StatedConstraint {
  std::string rule;
  std::int64_t value = 0;
  std::vector<std::int64_t> cells;
};

struct StatedGeometry {
  Kind kind;
  std::string regions;  ///< One character a cell, naming its region. Empty if the record has none.
  std::vector<killer::StatedCage> cages;
  std::vector<StatedConstraint> constraints;  ///< Of all rules but the cage, which has a field of its own.
};

/// Whether the variant's records have the field "regions", "cages" or "constraints".
bool records_have(const Variant& variant, std::string_view field);
/// The variant that has the field "regions" or "cages", combined with `other` if it can be.
const Variant* variant_with(std::string_view field, const Variant& other);

/// The geometry of a record. Throws Error (BadInput) at `place`, naming each thing that is wrong: a
/// size that the variant lacks, or regions or constraints that are missing, uncalled for or broken.
GeometryPtr checked_geometry(const StatedGeometry& stated, const Place& place);

/// The `regions` of a record, lettered from A; empty for a geometry with boxes.
std::string region_letters(const Geometry& geometry);

}  // namespace gridpress::formats
