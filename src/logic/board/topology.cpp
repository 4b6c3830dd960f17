#include "logic/board/topology.h"

#include <utility>

namespace gridpress::logic {

std::shared_ptr<const Topology> Topology::of(const GeometryPtr& geometry) {
  thread_local std::shared_ptr<const Topology> last;
  const auto has_same_peers = [&](const Geometry& other) {
    return other.kind() == geometry->kind() && other.kind().variant->blocks != Blocks::Regions &&
           other.peer_groups().empty() && geometry->peer_groups().empty();
  };
  if (!last || (last->geometry_ != geometry && !has_same_peers(*last->geometry_)))
    last = std::make_shared<Topology>(geometry);
  return last;
}

Topology::Topology(GeometryPtr geometry)
    : geometry_(std::move(geometry)), peers_(geometry_->cell_count()), cells_(geometry_->houses().size()) {
  for (int cell = 0; cell < geometry_->cell_count(); ++cell) {
    for (const Cell peer : geometry_->peers(cell)) peers_[cell].insert(peer);
    for (const HouseId house : geometry_->houses_of(cell)) cells_[house].insert(cell);
  }
  index_seats();
  index_overlaps();
  index_lattices();
}

void Topology::index_seats() {
  // A house lists its cells in rising order, so each cell takes the next free slot.
  std::vector<int> taken(cells_.size());
  first_seat_.push_back(0);
  for (int cell = 0; cell < geometry_->cell_count(); ++cell) {
    for (const HouseId house : geometry_->houses_of(cell)) seats_.push_back({house, 1U << taken[house]++});
    first_seat_.push_back(seats_.size());
  }
}

void Topology::index_overlaps() {
  first_overlap_.push_back(0);
  std::vector<Overlap> with;
  for (std::size_t house = 0; house < cells_.size(); ++house) {
    with.assign(cells_.size(), Overlap{});
    Slots slot = 1;
    for (const Cell cell : geometry_->house(house).cells) {
      for (const Seat& seat : seats(cell)) {
        Overlap& overlap = with[seat.house];
        overlap = {static_cast<HouseId>(house), seat.house, overlap.slots | slot,
                   overlap.other_slots | seat.slot};
      }
      slot <<= 1;
    }
    for (const Overlap& overlap : with) {
      if (overlap.other != house && count_bits(overlap.slots) > 1) overlaps_.push_back(overlap);
    }
    first_overlap_.push_back(overlaps_.size());
  }
}

std::vector<HouseId> Topology::houses_starting_along(const House& edge, HouseKind kind) const {
  std::vector<HouseId> houses;
  for (const Cell cell : edge.cells) {
    for (const Seat& seat : seats(cell)) {
      if (seat.slot == 1 && geometry_->house(seat.house).kind == kind) houses.push_back(seat.house);
    }
  }
  return houses;
}

void Topology::index_lattices() {
  // A grid's top row is one in which a column starts at every cell.
  for (const House& top : geometry_->houses()) {
    if (top.kind != HouseKind::Row) continue;
    const std::vector<HouseId> columns = houses_starting_along(top, HouseKind::Column);
    if (columns.size() != top.cells.size()) continue;
    const std::vector<HouseId> rows =
        houses_starting_along(geometry_->house(columns.front()), HouseKind::Row);
    if (rows.size() != columns.size()) continue;
    lattices_.push_back({rows, columns});
    lattices_.push_back({columns, rows});
  }
}

}  // namespace gridpress::logic
