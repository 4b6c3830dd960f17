#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/rng.h"
#include "grid/geometry.h"

// The factories that turn each variant into houses and cages.
namespace gridpress {

struct BoxShape {
  int rows = 3;
  int columns = 3;
};

/// The squarest boxes that tile the size: 2 rows by 3 columns for a wide 6×6.
BoxShape box_shape(const Kind& kind);

/// The sizes at which a variant exists, in rising order.
std::vector<int> sizes_of(Variant variant);

/// Whether puzzles of the kind come with cages.
bool has_cages(const Kind& kind);

/// The geometry that all puzzles of a kind share, made once. A jigsaw's has only its rows and
/// columns, and a killer's no cages. Square boxes are always called wide.
GeometryPtr plain_geometry(Kind kind);

/// `region_of` numbers each cell's region from 0; every region must have `size` cells.
GeometryPtr jigsaw_geometry(int size, std::span<const std::uint8_t> region_of);

/// The cages must not overlap.
GeometryPtr killer_geometry(Kind kind, std::vector<Cage> cages);

/// The cells of each square grid on the board, in row order: five for samurai, else one.
std::vector<std::vector<Cell>> grids_of(const Geometry& geometry);

/// All that tells one geometry from another, in a form that is easy to change and to store.
struct Outline {
  Kind kind;
  std::vector<std::uint8_t> region_of;  ///< Empty where there are boxes.
  std::vector<Cage> cages;

  bool operator==(const Outline&) const = default;
};

Outline outline_of(const Geometry& geometry);
GeometryPtr geometry_of(Outline outline);

/// Where each row and each column of a board goes, and whether the two then change roles.
struct LineMoves {
  std::vector<int> rows;
  std::vector<int> columns;
  bool transposed = false;
};

/// Draws moves that take the kind's fixed houses onto each other and tear no region or cage apart.
LineMoves random_line_moves(const Kind& kind, Rng& rng);

}  // namespace gridpress
