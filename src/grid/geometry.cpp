#include "grid/geometry.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iterator>
#include <numeric>
#include <utility>

namespace gridpress {

template <class Group>
Geometry::Lists Geometry::Lists::of_members(const std::vector<Group>& groups, int cell_count) {
  Lists lists{.starts = std::vector<std::uint32_t>(cell_count + 1)};
  for (const Group& group : groups) {
    for (const Cell cell : group.cells) ++lists.starts[cell];
  }
  // Each entry first marks the end of its list, and is at the start once the list is filled.
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  lists.items.resize(lists.starts.back());
  for (auto index = static_cast<std::uint16_t>(groups.size()); index-- > 0;) {
    for (const Cell cell : groups[index].cells) lists.items[--lists.starts[cell]] = index;
  }
  return lists;
}

Geometry::Geometry(Kind kind, std::vector<Position> positions, std::vector<House> houses,
                   std::vector<Constraint> constraints)
    : kind_(kind),
      span_(positions.back().row + 1),
      positions_(std::move(positions)),
      cell_at_(static_cast<std::size_t>(span_) * span_, -1),
      houses_(std::move(houses)),
      constraints_(std::move(constraints)),
      houses_of_(Lists::of_members(houses_, cell_count())),
      constraints_at_(Lists::of_members(constraints_, cell_count())) {
  for (int cell = 0; cell < cell_count(); ++cell) {
    cell_at_[positions_[cell].row * span_ + positions_[cell].column] = static_cast<std::int16_t>(cell);
  }
  for (const Constraint& constraint : constraints_) {
    if (rules_.empty() || rules_.back() != constraint.rule) rules_.push_back(constraint.rule);
  }
  find_peer_groups();
  index_peers();
}

std::string Geometry::cell_name(Cell cell) const {
  return 'r' + std::to_string(position(cell).row + 1) + 'c' + std::to_string(position(cell).column + 1);
}

std::optional<HouseId> Geometry::block_of(Cell cell) const {
  return has_blocks() ? std::optional(houses_of(cell).front()) : std::nullopt;
}

std::span<const Constraint> Geometry::constraints_of(const Rule& rule) const {
  const auto first = std::ranges::find(constraints_, &rule, &Constraint::rule);
  if (!rules_.empty() && rules_.back() == &rule) return {first, constraints_.end()};
  return {first, std::find_if(first, constraints_.end(),
                              [&](const Constraint& next) { return next.rule != &rule; })};
}

std::vector<mark::Mark> Geometry::marks() const {
  std::vector<mark::Mark> all;
  for (const Constraint& constraint : constraints_) {
    std::ranges::move(constraint.rule->marks(*this, constraint), std::back_inserter(all));
  }
  return all;
}

bool Geometry::allows_relabelling() const {
  return std::ranges::all_of(rules_, [](const Rule* rule) { return rule->traits().allows_relabelling; });
}

void Geometry::find_peer_groups() {
  for (const Position step : kind_.variant->peer_steps) {
    for (int cell = 0; cell < cell_count(); ++cell) {
      for (int other = cell + 1; other < cell_count(); ++other) {
        const int down = std::abs(position(other).row - position(cell).row);
        const int across = std::abs(position(other).column - position(cell).column);
        if (Position{down, across} != step && Position{across, down} != step) continue;
        peer_pairs_.push_back({static_cast<Cell>(cell), static_cast<Cell>(other)});
      }
    }
  }
  peer_groups_.reserve(constraints_.size() + peer_pairs_.size());
  for (const Constraint& constraint : constraints_) {
    if (constraint.rule->traits().cells_differ) peer_groups_.emplace_back(constraint.cells);
  }
  peer_groups_.insert(peer_groups_.end(), peer_pairs_.begin(), peer_pairs_.end());
}

void Geometry::index_peers() {
  using CellBits = std::array<std::uint64_t, (kMaxCells + 63) / 64>;
  std::vector<CellBits> seen(positions_.size());
  const int words = (cell_count() + 63) / 64;
  const auto join = [&](std::span<const Cell> cells) {
    CellBits all{};
    for (const Cell cell : cells) all[cell / 64] |= std::uint64_t{1} << cell % 64;
    for (const Cell cell : cells) {
      for (int word = 0; word < words; ++word) seen[cell][word] |= all[word];
    }
  };
  for (const House& house : houses_) join(house.cells);
  for (const std::span<const Cell> group : peer_groups_) join(group);
  for (int cell = 0; cell < cell_count(); ++cell) {
    seen[cell][cell / 64] &= ~(std::uint64_t{1} << cell % 64);
    for (int word = 0; word < words; ++word) {
      for (std::uint64_t rest = seen[cell][word]; rest != 0; rest &= rest - 1) {
        peers_.items.push_back(static_cast<Cell>(word * 64 + std::countr_zero(rest)));
      }
    }
    peers_.end_list();
  }
  peers_.items.shrink_to_fit();
}

}  // namespace gridpress
