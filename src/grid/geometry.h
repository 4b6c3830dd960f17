#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/names.h"
#include "grid/digits.h"

namespace gridpress {

/// Cells count from 0 in row order, skipping the gaps of a board such as samurai's.
using Cell = std::uint16_t;
using HouseId = std::uint16_t;
inline constexpr int kMaxCells = kMaxSize * kMaxSize;

enum class Variant : std::uint8_t { Classic, X, Windoku, Jigsaw, Killer, Samurai };
constexpr auto names_of(Variant) {
  return std::array{"classic", "x", "windoku", "jigsaw", "killer", "samurai"};
}

enum class Boxes : std::uint8_t { Wide, Tall };
constexpr auto names_of(Boxes) { return std::array{"wide", "tall"}; }

/// What sort of puzzle is meant, before any regions or cages are drawn for it.
struct Kind {
  int size = 9;
  Boxes boxes = Boxes::Wide;
  Variant variant = Variant::Classic;

  auto operator<=>(const Kind&) const = default;
};

struct Position {
  int row = 0;
  int column = 0;

  auto operator<=>(const Position&) const = default;
};

enum class HouseKind : std::uint8_t { Box, Region, Row, Column, Diagonal, Window };
constexpr auto names_of(HouseKind) {
  return std::array{"box", "region", "row", "column", "diagonal", "window"};
}

/// Cells that hold every digit once.
struct House {
  HouseKind kind = HouseKind::Row;
  int number = 1;           ///< As a solver counts it on the whole board, from 1.
  std::vector<Cell> cells;  ///< In rising order.

  /// Blocks tile the board and are drawn with heavy outlines.
  bool is_block() const { return kind == HouseKind::Box || kind == HouseKind::Region; }
};

/// Cells whose digits differ and add up to `sum`.
struct Cage {
  int sum = 0;
  std::vector<Cell> cells;  ///< In rising order.

  bool operator==(const Cage&) const = default;
};

/// The rules of one puzzle as data. Immutable; made by the factories in grid/variants.h.
class Geometry {
 public:
  /// `positions` has one entry a cell, in row order.
  Geometry(Kind kind, std::vector<Position> positions, std::vector<House> houses, std::vector<Cage> cages);

  /// For labels and records. Solving and drawing go by houses and cages instead.
  const Kind& kind() const { return kind_; }
  int size() const { return kind_.size; }
  DigitSet all_digits() const { return DigitSet::up_to(size()); }

  int cell_count() const { return static_cast<int>(positions_.size()); }
  /// The rows, and equally the columns, of the whole board: 21 for samurai, else the size.
  int span() const { return span_; }
  Position position(Cell cell) const { return positions_[cell]; }
  /// Nothing outside the board or in one of its gaps.
  std::optional<Cell> cell_at(Position position) const;
  /// "r1c2", counted from 1.
  std::string cell_name(Cell cell) const;

  /// Blocks first, then rows, columns and any others.
  std::span<const House> houses() const { return houses_; }
  const House& house(HouseId id) const { return houses_[id]; }
  /// In rising order, so the cell's block comes first.
  std::span<const HouseId> houses_of(Cell cell) const { return houses_of_[cell]; }

  std::span<const Cage> cages() const { return cages_; }
  /// An index into cages(), or -1.
  int cage_of(Cell cell) const { return cage_of_[cell]; }

  /// The other cells that share a house or a cage with this one, in rising order.
  std::span<const Cell> peers(Cell cell) const { return peers_[cell]; }

 private:
  /// A list for each cell, kept in one block of memory.
  template <class T>
  struct Lists {
    std::vector<T> items;
    std::vector<std::uint32_t> starts{0};

    void end_list() { starts.push_back(static_cast<std::uint32_t>(items.size())); }
    std::span<const T> operator[](Cell cell) const {
      return {items.data() + starts[cell], items.data() + starts[cell + 1]};
    }
  };

  void index_houses();
  void index_peers();

  Kind kind_;
  int span_ = 0;
  std::vector<Position> positions_;
  std::vector<std::int16_t> cell_at_;
  std::vector<House> houses_;
  std::vector<Cage> cages_;
  std::vector<std::int16_t> cage_of_;
  Lists<HouseId> houses_of_;
  Lists<Cell> peers_;
};

using GeometryPtr = std::shared_ptr<const Geometry>;

}  // namespace gridpress
