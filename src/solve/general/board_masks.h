#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "grid/geometry.h"
#include "solve/bit_set.h"

namespace gridpress::solve {

/// A geometry as bit sets. `Words` words hold a bit for each cell.
template <int Words>
struct BoardMasks {
  static constexpr int kMaxDigits = Words == 1 ? 8 : Words == 2 ? 11 : Words <= 6 ? 16 : kMaxSize;
  using Cells = BitSet<Words>;
  using Houses = BitSet<Words <= 4 ? 1 : 3>;

  explicit BoardMasks(const Geometry& geometry)
      : size(geometry.size()),
        cells_of(geometry.houses().size()),
        houses_of(geometry.cell_count()),
        peers(geometry.cell_count()) {
    for (int id = 0; id < std::ssize(cells_of); ++id) {
      const House& house = geometry.house(id);
      houses.insert(id);
      if (house.is_block()) blocks.insert(id);
      for (const Cell cell : house.cells) cells_of[id].insert(cell);
      for (const Cell cell : house.cells) houses_of[cell].insert(id);
    }
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
      cells.insert(cell);
      for (const Cell peer : geometry.peers(cell)) peers[cell].insert(peer);
    }
  }

  int size;
  Cells cells;
  Houses houses;
  Houses blocks;
  std::vector<Cells> cells_of;    ///< By house.
  std::vector<Houses> houses_of;  ///< By cell.
  std::vector<Cells> peers;       ///< By cell.
};

/// Makes a `Sized<Words>` with the fewest words that hold the board.
template <class Interface, template <int> class Sized>
std::unique_ptr<Interface> make_sized(const Geometry& geometry) {
  const int words = (geometry.cell_count() + 63) / 64;
  if (words == 1) return std::make_unique<Sized<1>>(geometry);
  if (words == 2) return std::make_unique<Sized<2>>(geometry);
  if (words <= 4) return std::make_unique<Sized<4>>(geometry);
  if (words <= 6) return std::make_unique<Sized<6>>(geometry);
  return std::make_unique<Sized<(kMaxCells + 63) / 64>>(geometry);
}

}  // namespace gridpress::solve
