#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grid/cells.h"
#include "grid/digits.h"
#include "grid/rule.h"
#include "grid/variant.h"

namespace gridpress {

/// What one puzzle demands, as data: houses, further pairs of peers, and constraints. Immutable; made by
/// the factories in grid/boards.h.
class Geometry {
 public:
  /// `positions` has one entry a cell, in row order. The constraints of one rule stand together.
  Geometry(Kind kind, std::vector<Position> positions, std::vector<House> houses,
           std::vector<Constraint> constraints);
  Geometry(const Geometry&) = delete;
  Geometry& operator=(const Geometry&) = delete;

  const Kind& kind() const { return kind_; }
  int size() const { return kind_.size; }
  DigitSet all_digits() const { return DigitSet::up_to(size()); }

  int cell_count() const { return static_cast<int>(positions_.size()); }
  /// The rows, and equally the columns, of the whole board: 21 for samurai, else the size.
  int span() const { return span_; }
  Position position(Cell cell) const { return positions_[cell]; }
  /// Nothing outside the board or in one of its gaps.
  std::optional<Cell> cell_at(Position position) const {
    const auto [row, column] = position;
    if (row < 0 || row >= span_ || column < 0 || column >= span_) return std::nullopt;
    const int cell = cell_at_[row * span_ + column];
    return cell < 0 ? std::nullopt : std::optional(static_cast<Cell>(cell));
  }
  /// "r1c2", counted from 1.
  std::string cell_name(Cell cell) const;

  /// Blocks first, then rows, columns and any others.
  std::span<const House> houses() const { return houses_; }
  const House& house(HouseId id) const { return houses_[id]; }
  /// In rising order, so the cell's block comes first if it has one.
  std::span<const HouseId> houses_of(Cell cell) const { return houses_of_[cell]; }
  bool has_blocks() const { return houses_.front().is_block(); }
  /// Where a solver looks first for a digit's only place: in the blocks, or else in any house.
  bool is_scanned_first(const House& house) const { return house.is_block() || !has_blocks(); }
  /// Nothing on a board without blocks.
  std::optional<HouseId> block_of(Cell cell) const;

  std::span<const Constraint> constraints() const { return constraints_; }
  std::span<const Constraint> constraints_of(const Rule& rule) const;
  /// Indices into constraints(), in rising order.
  std::span<const std::uint16_t> constraints_at(Cell cell) const { return constraints_at_[cell]; }
  /// Those that have constraints here.
  std::span<const Rule* const> rules() const { return rules_; }
  std::vector<mark::Mark> marks() const;

  /// Cells that must differ although no house says so: those of each constraint whose rule has it so, and
  /// then the peer pairs.
  std::span<const std::span<const Cell>> peer_groups() const { return peer_groups_; }
  /// Those that the variant's `peer_steps` join.
  std::span<const std::array<Cell, 2>> peer_pairs() const { return peer_pairs_; }
  /// The other cells that share a house or a peer group with this one, in rising order.
  std::span<const Cell> peers(Cell cell) const { return peers_[cell]; }

  bool has_only_houses() const { return constraints_.empty() && peer_pairs_.empty(); }
  /// Whether a solution stays one when its digits trade names.
  bool allows_relabelling() const;

 private:
  /// A list of numbers for each cell, kept in one block of memory.
  struct Lists {
    std::vector<std::uint16_t> items;
    std::vector<std::uint32_t> starts{0};

    /// Lists for each cell the indices of the groups that have it.
    template <class Group>
    static Lists of_members(const std::vector<Group>& groups, int cell_count);

    void end_list() { starts.push_back(static_cast<std::uint32_t>(items.size())); }
    std::span<const std::uint16_t> operator[](Cell cell) const {
      return {items.data() + starts[cell], items.data() + starts[cell + 1]};
    }
  };

  void find_peer_groups();
  void index_peers();

  Kind kind_;
  int span_ = 0;
  std::vector<Position> positions_;
  std::vector<std::int16_t> cell_at_;
  std::vector<House> houses_;
  std::vector<Constraint> constraints_;
  std::vector<const Rule*> rules_;
  std::vector<std::array<Cell, 2>> peer_pairs_;
  std::vector<std::span<const Cell>> peer_groups_;
  Lists houses_of_;
  Lists constraints_at_;
  Lists peers_;
};

using GeometryPtr = std::shared_ptr<const Geometry>;

}  // namespace gridpress
