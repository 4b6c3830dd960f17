#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/board/board.h"

namespace gridpress::logic {

/// A candidate's number in a Graph.
using Node = std::uint16_t;
using UnitId = std::uint16_t;

/// Candidates of which at most one is true: a cell's, or one digit's in a house or a peer group, or
/// those that a rule calls rivals.
struct Unit {
  enum class Kind : std::uint8_t { Cell, Block, Line, Peers, Rivals };

  Kind kind = Kind::Cell;
  std::uint16_t place = 0;  ///< The cell or the house, if it is one.
  std::uint16_t size = 0;
  std::uint32_t first = 0;

  /// Whether a chain may rest on one of them being true.
  bool needs_one() const { return kind < Kind::Peers; }
};

/// A position as candidates and the units that link them: the ground that all chains walk on.
///
/// How long a chain turns out depends on the order in which links are tried. So nodes are ordered by
/// their surroundings rather than by cell and digit, and a shuffled puzzle yields the same chains.
class Graph {
 public:
  explicit Graph(const Board& board);

  int node_count() const { return static_cast<int>(candidates_.size()); }
  Candidate candidate(Node node) const { return candidates_[node]; }

  std::span<const Unit> units() const { return units_; }
  std::span<const Node> members(const Unit& unit) const { return {members_.data() + unit.first, unit.size}; }
  /// The cell's first.
  std::span<const UnitId> units_of(Node node) const {
    return {units_of_.data() + first_unit_[node], units_of_.data() + first_unit_[node + 1]};
  }

 private:
  void collect_units(const Board& board);
  std::vector<std::uint64_t> unit_colours(const std::vector<std::uint64_t>& colours) const;
  void order_by_surroundings();
  void index_units();

  std::vector<Candidate> candidates_;
  std::vector<Unit> units_;
  std::vector<Node> members_;
  std::vector<UnitId> units_of_;
  std::vector<std::uint32_t> first_unit_;
};

}  // namespace gridpress::logic
