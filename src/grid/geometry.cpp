#include "grid/geometry.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridpress {

Geometry::Geometry(Kind kind, std::vector<Position> positions, std::vector<House> houses,
                   std::vector<Cage> cages)
    : kind_(kind),
      span_(positions.back().row + 1),
      positions_(std::move(positions)),
      cell_at_(static_cast<std::size_t>(span_) * span_, -1),
      houses_(std::move(houses)),
      cages_(std::move(cages)),
      cage_of_(positions_.size(), -1) {
  for (int cell = 0; cell < cell_count(); ++cell) {
    cell_at_[positions_[cell].row * span_ + positions_[cell].column] = static_cast<std::int16_t>(cell);
  }
  for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
    for (const Cell cell : cages_[cage].cells) cage_of_[cell] = static_cast<std::int16_t>(cage);
  }
  index_houses();
  index_peers();
}

std::optional<Cell> Geometry::cell_at(Position position) const {
  const auto [row, column] = position;
  if (row < 0 || row >= span_ || column < 0 || column >= span_) return std::nullopt;
  const int cell = cell_at_[row * span_ + column];
  return cell < 0 ? std::nullopt : std::optional(static_cast<Cell>(cell));
}

std::string Geometry::cell_name(Cell cell) const {
  return 'r' + std::to_string(position(cell).row + 1) + 'c' + std::to_string(position(cell).column + 1);
}

void Geometry::index_houses() {
  std::vector<std::uint32_t>& starts = houses_of_.starts;
  starts.assign(positions_.size() + 1, 0);
  for (const House& house : houses_) {
    for (const Cell cell : house.cells) ++starts[cell];
  }
  // Each entry first marks the end of its list, and is at the start once the list is filled.
  for (std::size_t cell = 1; cell < starts.size(); ++cell) starts[cell] += starts[cell - 1];
  houses_of_.items.resize(starts.back());
  for (auto id = static_cast<HouseId>(houses_.size()); id-- > 0;) {
    for (const Cell cell : houses_[id].cells) houses_of_.items[--starts[cell]] = id;
  }
}

void Geometry::index_peers() {
  for (int cell = 0; cell < cell_count(); ++cell) {
    std::array<std::uint64_t, (kMaxCells + 63) / 64> seen{};
    const auto see = [&](std::span<const Cell> cells) {
      for (const Cell other : cells) seen[other / 64] |= std::uint64_t{other != cell} << other % 64;
    };
    for (const HouseId id : houses_of(cell)) see(houses_[id].cells);
    if (cage_of_[cell] >= 0) see(cages_[cage_of_[cell]].cells);
    for (std::size_t word = 0; word < seen.size(); ++word) {
      for (std::uint64_t rest = seen[word]; rest != 0; rest &= rest - 1) {
        peers_.items.push_back(static_cast<Cell>(word * 64 + std::countr_zero(rest)));
      }
    }
    peers_.end_list();
  }
  peers_.items.shrink_to_fit();
}

}  // namespace gridpress
