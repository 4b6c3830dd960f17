#include "logic/techniques/graph.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/hash.h"
#include "logic/rule_hooks.h"

namespace gridpress::logic {
namespace {

/// Enough to tell apart all candidates but those that a symmetry of the position exchanges.
constexpr int kColourRounds = 4;

template <class Key>
std::vector<std::uint16_t> order_by(std::size_t count, const Key& key) {
  std::vector<std::uint16_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint16_t i) { return std::pair{key(i), i}; });
  return order;
}

}  // namespace

Graph::Graph(const Board& board) {
  collect_units(board);
  order_by_surroundings();
  index_units();
}

void Graph::collect_units(const Board& board) {
  const auto end_unit = [&](Unit::Kind kind, int place) {
    const std::uint32_t first = units_.empty() ? 0 : units_.back().first + units_.back().size;
    const auto size = static_cast<std::uint16_t>(members_.size() - first);
    if (size > 0) units_.push_back({kind, static_cast<std::uint16_t>(place), size, first});
  };
  std::vector<Node> node_at(board.cell_count() * board.size());
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    for (const Digit digit : board.candidates(cell)) {
      members_.push_back(node_at[cell * board.size() + digit - 1] = node_count());
      candidates_.push_back({static_cast<Cell>(cell), digit});
    }
    end_unit(Unit::Kind::Cell, cell);
  }
  const auto add_units = [&](Unit::Kind kind, int place, std::span<const Cell> cells, DigitSet digits) {
    for (const Digit digit : digits) {
      for (const Cell cell : cells) {
        if (board.has({cell, digit})) members_.push_back(node_at[cell * board.size() + digit - 1]);
      }
      end_unit(kind, place);
    }
  };
  const Geometry& geometry = board.geometry();
  for (int id = 0; id < board.house_count(); ++id) {
    const House& house = geometry.house(id);
    add_units(house.is_block() ? Unit::Kind::Block : Unit::Kind::Line, id, house.cells, board.missing(id));
  }
  for (const std::span<const Cell> group : geometry.peer_groups())
    add_units(Unit::Kind::Peers, 0, group, geometry.all_digits());
  for (const Rule* rule : geometry.rules()) {
    const auto* links = rule->as<LinksCandidates>();
    if (links == nullptr) continue;
    for (const Constraint& constraint : geometry.constraints_of(*rule)) {
      for (const std::vector<Candidate>& rivals : links->rivals(board, constraint)) {
        for (const auto [cell, digit] : rivals) members_.push_back(node_at[cell * board.size() + digit - 1]);
        end_unit(Unit::Kind::Rivals, 0);
      }
    }
  }
}

std::vector<std::uint64_t> Graph::unit_colours(const std::vector<std::uint64_t>& colours) const {
  std::vector<std::uint64_t> result;
  result.reserve(units_.size());
  for (const Unit& unit : units_) {
    auto sum = static_cast<std::uint64_t>(unit.kind);
    for (const Node node : members(unit)) sum += colours[node];
    result.push_back(mix(sum));
  }
  return result;
}

/// Colour refinement: in each round, a candidate's colour absorbs those of the units that it is in.
void Graph::order_by_surroundings() {
  std::vector<std::uint64_t> colours(candidates_.size(), mix(1));
  std::vector<std::uint64_t> of_units;
  for (int round = 0; round < kColourRounds; ++round) {
    of_units = unit_colours(colours);
    for (std::size_t id = 0; id < units_.size(); ++id) {
      for (const Node node : members(units_[id])) colours[node] += of_units[id];
    }
    for (std::uint64_t& colour : colours) colour = mix(colour);
  }

  std::vector<Node> renumbered(candidates_.size());
  std::vector<Candidate> candidates;
  for (const Node node : order_by(colours.size(), [&](Node node) { return colours[node]; })) {
    renumbered[node] = candidates.size();
    candidates.push_back(candidates_[node]);
  }
  candidates_ = std::move(candidates);
  for (Node& node : members_) node = renumbered[node];

  std::vector<Unit> units;
  for (const UnitId id : order_by(units_.size(), [&](UnitId id) {
         return std::pair{units_[id].kind, of_units[id]};
       })) {
    const Unit& unit = units.emplace_back(units_[id]);
    std::sort(members_.begin() + unit.first, members_.begin() + unit.first + unit.size);
  }
  units_ = std::move(units);
}

void Graph::index_units() {
  first_unit_.assign(candidates_.size() + 1, 0);
  for (const Node node : members_) ++first_unit_[node + 1];
  std::partial_sum(first_unit_.begin(), first_unit_.end(), first_unit_.begin());
  std::vector<std::uint32_t> next = first_unit_;
  units_of_.resize(members_.size());
  for (std::size_t id = 0; id < units_.size(); ++id) {
    for (const Node node : members(units_[id])) units_of_[next[node]++] = id;
  }
}

}  // namespace gridpress::logic
