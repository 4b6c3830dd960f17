#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/names.h"
#include "grid/digits.h"

namespace gridpress {

/// Cells count from 0 in row order, skipping the gaps of a board such as samurai's.
using Cell = std::uint16_t;
inline constexpr int kMaxCells = kMaxSize * kMaxSize;

struct Position {
  int row = 0;
  int column = 0;

  auto operator<=>(const Position&) const = default;
};

using HouseId = std::uint16_t;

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

}  // namespace gridpress
