#include "generate/orbits.h"

#include <algorithm>
#include <bitset>

namespace gridpress::generate {
namespace {

std::vector<Position> images_of(Position position, Symmetry symmetry, int span) {
  const auto [top, left] = position;
  const int bottom = span - 1 - top;
  const int right = span - 1 - left;
  switch (symmetry) {
    case Symmetry::Rotational:
      return {position, {bottom, right}};
    case Symmetry::Mirror:
      return {position, {top, right}};
    case Symmetry::Diagonal:
      return {position, {left, top}};
    case Symmetry::Full:
      return {position,    {top, right}, {bottom, left}, {bottom, right},
              {left, top}, {right, top}, {left, bottom}, {right, bottom}};
    case Symmetry::None:
      break;
  }
  return {position};
}

}  // namespace

std::vector<Orbit> orbits_of(const Geometry& geometry, Symmetry symmetry) {
  std::vector<Orbit> orbits;
  std::bitset<kMaxCells> taken;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (taken[cell]) continue;
    Orbit& orbit = orbits.emplace_back();
    for (const Position image : images_of(geometry.position(cell), symmetry, geometry.span())) {
      const std::optional<Cell> member = geometry.cell_at(image);
      if (!member || taken[*member]) continue;
      taken[*member] = true;
      orbit.members[orbit.size++] = *member;
    }
  }
  return orbits;
}

OrbitMap map_of(std::span<const Orbit> orbits) {
  OrbitMap map;
  for (const Orbit& orbit : orbits) map.resize(map.size() + orbit.size);
  for (const Orbit& orbit : orbits) {
    for (const Cell cell : orbit.cells()) map[cell] = orbit;
  }
  return map;
}

std::vector<int> symmetric_counts(const Geometry& geometry, Symmetry symmetry, Range<int> clues) {
  std::bitset<kMaxCells + 1> sums = 1;
  for (const Orbit& orbit : orbits_of(geometry, symmetry)) sums |= sums << orbit.size;
  std::vector<int> counts;
  for (int count = std::max(clues.low, 0); count <= std::min(clues.high, kMaxCells); ++count) {
    if (sums[count]) counts.push_back(count);
  }
  return counts;
}

}  // namespace gridpress::generate
