#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "grid/geometry.h"

// Cells as tiles that join side to side, which is how regions and outlined constraints hang together.
namespace gridpress {

inline bool are_neighbours(const Geometry& geometry, Cell a, Cell b) {
  const Position first = geometry.position(a);
  const Position second = geometry.position(b);
  return std::abs(first.row - second.row) + std::abs(first.column - second.column) == 1;
}

/// Calls `visit` with each cell that shares a side with this one.
template <class Visit>
void for_each_neighbour(const Geometry& geometry, Cell cell, Visit visit) {
  const auto [row, column] = geometry.position(cell);
  for (const Position next :
       {Position{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
    if (const std::optional<Cell> neighbour = geometry.cell_at(next)) visit(*neighbour);
  }
}

/// Calls `visit` once with each two cells that share a side, the earlier first.
template <class Visit>
void for_each_border(const Geometry& geometry, Visit visit) {
  for (Cell cell = 0; cell < static_cast<Cell>(geometry.cell_count()); ++cell) {
    for_each_neighbour(geometry, cell, [&](Cell other) {
      if (other > cell) visit(cell, other);
    });
  }
}

/// Moves the cells that are not joined to the first one to the back, and returns them.
inline std::span<const Cell> split_off_unconnected(const Geometry& geometry, std::span<Cell> cells) {
  auto reached = cells.begin() + 1;
  for (auto from = cells.begin(); from != reached; ++from) {
    for (auto other = reached; other != cells.end(); ++other) {
      if (are_neighbours(geometry, *from, *other)) std::iter_swap(reached++, other);
    }
  }
  return {reached, cells.end()};
}

/// Why these cells, called `name`, are not one piece; nothing if they are.
inline std::optional<Diagnostic> fault_unless_connected(const Geometry& geometry, std::vector<Cell> cells,
                                                        const std::string& name, const Place& place) {
  const std::span<const Cell> apart = split_off_unconnected(geometry, cells);
  if (apart.empty()) return std::nullopt;
  return Diagnostic{place,
                    name + " is not connected: " + geometry.cell_name(std::ranges::min(apart)) +
                        " is cut off from " + geometry.cell_name(cells.front()),
                    "its cells must join side to side"};
}

}  // namespace gridpress
