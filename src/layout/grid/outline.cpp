#include "layout/grid/outline.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace gridpress::layout {
namespace {

// A walk keeps the set on its right hand. Side 0 is a cell's top, along which it heads east; each further
// side is a quarter turn clockwise.
constexpr std::array<Position, 4> kHeading{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Position, 4> kSideStart{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

Position shifted(Position from, Position by) { return {from.row + by.row, from.column + by.column}; }
int turned_left(int side) { return (side + 3) % 4; }
int turned_right(int side) { return (side + 1) % 4; }

draw::Point inwards(int side) {
  const Position heading = kHeading[turned_right(side)];
  return {static_cast<double>(heading.column), static_cast<double>(heading.row)};
}

}  // namespace

std::vector<Loop> trace_outline(const Geometry& geometry, std::span<const Cell> cells,
                                const CellGrid& cell_grid, double inset) {
  const auto index_of = [&](Position position) -> std::optional<std::size_t> {
    const std::optional<Cell> cell = geometry.cell_at(position);
    const auto found = cell ? std::ranges::find(cells, *cell) : cells.end();
    return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
  };
  std::vector<std::array<bool, 4>> walked(cells.size());

  const auto walk = [&](Position at, int side) {
    Loop loop;
    while (!walked[*index_of(at)][side]) {
      walked[*index_of(at)][side] = true;
      const int last_side = side;
      const Position ahead = shifted(at, kHeading[side]);
      const Position ahead_left = shifted(ahead, kHeading[turned_left(side)]);
      if (!index_of(ahead)) {
        side = turned_right(side);
      } else if (index_of(ahead_left)) {
        at = ahead_left;
        side = turned_left(side);
      } else {
        at = ahead;
        continue;
      }
      loop.push_back(cell_grid.at(shifted(at, kSideStart[side])) +
                     (inwards(last_side) + inwards(side)) * inset);
    }
    // The corner at which the walk began is the last that it turned.
    std::rotate(loop.begin(), loop.end() - 1, loop.end());
    return loop;
  };

  std::vector<Loop> loops;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Position at = geometry.position(cells[index]);
    for (int side = 0; side < 4; ++side) {
      const bool is_edge = !index_of(shifted(at, kHeading[turned_left(side)]));
      if (is_edge && !walked[index][side]) loops.push_back(walk(at, side));
    }
  }
  return loops;
}

}  // namespace gridpress::layout
