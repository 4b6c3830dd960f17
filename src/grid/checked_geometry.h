#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "grid/geometry.h"

namespace gridpress {

/// A cage as a record states it, before any of it is believed.
struct StatedCage {
  std::int64_t sum = 0;
  std::vector<std::int64_t> cells;
};

struct StatedGeometry {
  Kind kind;
  std::string regions;  ///< One character a cell, naming its region. Empty if the record has none.
  std::vector<StatedCage> cages;
};

/// The geometry of a record. Throws Error (BadInput) at `place`, naming each thing that is wrong: a
/// size that the variant lacks, or regions or cages that are missing, uncalled for or broken.
GeometryPtr checked_geometry(const StatedGeometry& stated, const Place& place);

/// The `regions` of a record, lettered from A; empty for a geometry with boxes.
std::string region_letters(const Geometry& geometry);

}  // namespace gridpress
