#pragma once

#include <optional>
#include <span>

#include "grid/geometry.h"
#include "rules/killer/killer.h"

namespace gridpress::killer {

/// Its value is its sum. Cages do not overlap.
using Cage = Constraint;

inline std::span<const Cage> cages_of(const Geometry& geometry) {
  return geometry.constraints_of(cage_rule());
}

/// An index into the geometry's constraints; nothing for a cell that no cage has.
inline std::optional<int> cage_at(const Geometry& geometry, Cell cell) {
  for (const int index : geometry.constraints_at(cell)) {
    if (geometry.constraints()[index].rule == &cage_rule()) return index;
  }
  return std::nullopt;
}

}  // namespace gridpress::killer
