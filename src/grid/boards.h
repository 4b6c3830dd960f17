#pragma once

#include <cstdint>
#include <vector>

#include "grid/geometry.h"

// The factories that turn a variant's row into houses.
namespace gridpress {

/// The geometry that all puzzles of a kind share, made once: it has no regions and no constraints.
/// Boxes that are square, or not there, are called wide.
GeometryPtr plain_geometry(Kind kind);

/// All that tells one geometry from another, in a form that is easy to change and to store.
struct GeometryData {
  Kind kind;
  std::vector<std::uint8_t> region_of;  ///< Each cell's, if there are regions. All have `size` cells.
  std::vector<Constraint> constraints;  ///< Of the variant's rules, in any order, but not the unmarked.

  bool operator==(const GeometryData&) const = default;
};

/// Each cell's region, from 0; empty on a board without any.
std::vector<std::uint8_t> regions_of(const Geometry& geometry);
GeometryData data_of(const Geometry& geometry);
GeometryPtr geometry_of(GeometryData data);

/// The same houses with other constraints. With none at all, no unmarked rule holds either.
GeometryPtr with_constraints(const Geometry& board, std::vector<Constraint> constraints);

/// Where the rule stands among the variant's.
int index_of(const Rule& rule, const Kind& kind);

/// The cells of each square grid on the board, in row order: five for samurai, else one.
std::vector<std::vector<Cell>> grids_of(const Geometry& geometry);

}  // namespace gridpress
