#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "grid/geometry.h"
#include "logic/board/sets.h"

namespace gridpress::logic {

/// A cell's place in one of its houses.
struct Seat {
  HouseId house = 0;
  Slots slot = 0;
};

/// Two houses that share two cells or more, seen from the first.
struct Overlap {
  HouseId house = 0;
  HouseId other = 0;
  Slots slots = 0;        ///< The shared cells, in `house`.
  Slots other_slots = 0;  ///< The same cells, in `other`.
};

/// The rows and columns of one square grid, either way round: slot j of line i is slot i of crossing j.
struct Lattice {
  std::vector<HouseId> lines;
  std::vector<HouseId> crossings;
};

/// A geometry in the form that bit-parallel searches need.
class Topology {
 public:
  /// Each thread remembers its last one, as puzzles come in long runs with the same houses and peers.
  static std::shared_ptr<const Topology> of(const GeometryPtr& geometry);
  explicit Topology(GeometryPtr geometry);

  const CellSet& peers(Cell cell) const { return peers_[cell]; }
  const CellSet& cells(HouseId house) const { return cells_[house]; }
  std::span<const Seat> seats(Cell cell) const {
    return {seats_.data() + first_seat_[cell], seats_.data() + first_seat_[cell + 1]};
  }
  std::span<const Overlap> overlaps(HouseId house) const {
    return {overlaps_.data() + first_overlap_[house], overlaps_.data() + first_overlap_[house + 1]};
  }
  std::span<const Lattice> lattices() const { return lattices_; }

 private:
  void index_seats();
  void index_overlaps();
  void index_lattices();
  std::vector<HouseId> houses_starting_along(const House& edge, HouseKind kind) const;

  GeometryPtr geometry_;
  std::vector<CellSet> peers_;
  std::vector<CellSet> cells_;
  std::vector<Seat> seats_;
  std::vector<std::uint32_t> first_seat_;
  std::vector<Overlap> overlaps_;
  std::vector<std::uint32_t> first_overlap_;
  std::vector<Lattice> lattices_;
};

}  // namespace gridpress::logic
