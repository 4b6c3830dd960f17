#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/range.h"
#include "generate/recipe.h"
#include "grid/geometry.h"

namespace gridpress::generate {

/// Cells that a symmetry maps onto each other, and that are therefore given or blank together.
struct Orbit {
  std::array<Cell, 8> members{};
  int size = 0;

  std::span<const Cell> cells() const { return std::span(members).first(size); }
};

/// Each cell is in exactly one.
std::vector<Orbit> orbits_of(const Geometry& geometry, Symmetry symmetry);

/// For each cell, its orbit.
using OrbitMap = std::vector<Orbit>;
OrbitMap map_of(std::span<const Orbit> orbits);

/// The numbers within `clues` that a pattern with this symmetry can have, in rising order.
std::vector<int> symmetric_counts(const Geometry& geometry, Symmetry symmetry, Range<int> clues);

}  // namespace gridpress::generate
