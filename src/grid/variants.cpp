#include "grid/variants.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace gridpress {
namespace {

/// Collects the houses of one or more square grids that lie on a board.
class Blueprint {
 public:
  Blueprint(Kind kind, std::vector<Position> corners) : kind_(kind), corners_(std::move(corners)) {
    const int span = corners_.back().row + kind_.size;
    for (int row = 0; row < span; ++row) {
      for (int column = 0; column < span; ++column) {
        const auto covers = [&](Position corner) {
          return std::min(row - corner.row, column - corner.column) >= 0 &&
                 std::max(row - corner.row, column - corner.column) < kind_.size;
        };
        if (std::ranges::any_of(corners_, covers)) positions_.push_back({row, column});
      }
    }
  }

  void add_boxes() {
    const BoxShape box = box_shape(kind_);
    int number = 0;
    for (const Position corner : positions_) {
      if (corner.row % box.rows != 0 || corner.column % box.columns != 0) continue;
      add_rectangle(HouseKind::Box, ++number, corner, box);
    }
  }

  void add_regions(std::span<const std::uint8_t> region_of) {
    // Numbering by first cell makes the houses independent of how the caller named the regions.
    std::map<std::uint8_t, std::size_t> house_of;
    for (std::size_t cell = 0; cell < region_of.size(); ++cell) {
      const auto [entry, is_new] = house_of.try_emplace(region_of[cell], houses_.size());
      if (is_new) houses_.push_back({HouseKind::Region, static_cast<int>(house_of.size())});
      houses_[entry->second].cells.push_back(static_cast<Cell>(cell));
    }
  }

  void add_lines() {
    for (const auto [top, left] : corners_) {
      for (int row = top; row < top + kind_.size; ++row) {
        add_rectangle(HouseKind::Row, row + 1, {row, left}, {1, kind_.size});
      }
    }
    for (const auto [top, left] : corners_) {
      for (int column = left; column < left + kind_.size; ++column) {
        add_rectangle(HouseKind::Column, column + 1, {top, column}, {kind_.size, 1});
      }
    }
  }

  void add_diagonals() {
    House falling{HouseKind::Diagonal, 1};
    House rising{HouseKind::Diagonal, 2};
    for (int row = 0; row < kind_.size; ++row) {
      falling.cells.push_back(cell_at({row, row}));
      rising.cells.push_back(cell_at({row, kind_.size - 1 - row}));
    }
    houses_.insert(houses_.end(), {falling, rising});
  }

  void add_windows() {
    int number = 0;
    for (const Position corner : {Position{1, 1}, {1, 5}, {5, 1}, {5, 5}}) {
      add_rectangle(HouseKind::Window, ++number, corner, {3, 3});
    }
  }

  GeometryPtr finish(std::vector<Cage> cages = {}) {
    return std::make_shared<const Geometry>(kind_, std::move(positions_), std::move(houses_),
                                            std::move(cages));
  }

 private:
  Cell cell_at(Position position) const {
    return static_cast<Cell>(std::ranges::lower_bound(positions_, position) - positions_.begin());
  }

  void add_rectangle(HouseKind kind, int number, Position corner, BoxShape shape) {
    House& house = houses_.emplace_back(House{kind, number});
    house.cells.reserve(kind_.size);
    for (int row = 0; row < shape.rows; ++row) {
      const Cell first = cell_at({corner.row + row, corner.column});
      for (int column = 0; column < shape.columns; ++column) house.cells.push_back(first + column);
    }
  }

  Kind kind_;
  std::vector<Position> corners_;
  std::vector<Position> positions_;
  std::vector<House> houses_;
};

Kind normalised(Kind kind) {
  const BoxShape box = box_shape(kind);
  if (box.rows == box.columns || kind.variant == Variant::Jigsaw) kind.boxes = Boxes::Wide;
  return kind;
}

Blueprint plain_blueprint(Kind kind) {
  std::vector<Position> corners{{0, 0}};
  if (kind.variant == Variant::Samurai) corners = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};
  Blueprint blueprint(kind, std::move(corners));
  if (kind.variant != Variant::Jigsaw) blueprint.add_boxes();
  blueprint.add_lines();
  if (kind.variant == Variant::X) blueprint.add_diagonals();
  if (kind.variant == Variant::Windoku) blueprint.add_windows();
  return blueprint;
}

}  // namespace

BoxShape box_shape(const Kind& kind) {
  int shorter = 1;
  for (int side = 2; side * side <= kind.size; ++side) {
    if (kind.size % side == 0) shorter = side;
  }
  const int longer = kind.size / shorter;
  return kind.boxes == Boxes::Wide ? BoxShape{shorter, longer} : BoxShape{longer, shorter};
}

std::vector<int> sizes_of(Variant variant) {
  switch (variant) {
    case Variant::Classic:
      return {4, 6, 8, 9, 10, 12, 16, 25};
    case Variant::X:
      return {6, 8, 9, 12, 16};
    case Variant::Jigsaw:
      return {5, 6, 7, 8, 9};
    case Variant::Killer:
      return {4, 6, 9};
    case Variant::Windoku:
    case Variant::Samurai:
      break;
  }
  return {9};
}

bool has_cages(const Kind& kind) { return kind.variant == Variant::Killer; }

GeometryPtr plain_geometry(Kind kind) {
  static std::mutex mutex;
  static std::map<Kind, GeometryPtr> made;
  kind = normalised(kind);
  const std::scoped_lock lock(mutex);
  GeometryPtr& geometry = made[kind];
  if (!geometry) geometry = plain_blueprint(kind).finish();
  return geometry;
}

GeometryPtr jigsaw_geometry(int size, std::span<const std::uint8_t> region_of) {
  Blueprint blueprint({.size = size, .variant = Variant::Jigsaw}, {{0, 0}});
  blueprint.add_regions(region_of);
  blueprint.add_lines();
  return blueprint.finish();
}

GeometryPtr killer_geometry(Kind kind, std::vector<Cage> cages) {
  kind.variant = Variant::Killer;
  for (Cage& cage : cages) std::ranges::sort(cage.cells);
  std::ranges::sort(cages, {}, &Cage::cells);
  return plain_blueprint(normalised(kind)).finish(std::move(cages));
}

std::vector<std::vector<Cell>> grids_of(const Geometry& geometry) {
  std::vector<std::vector<Cell>> grids;
  int rows = 0;
  for (const House& house : geometry.houses()) {
    if (house.kind != HouseKind::Row) continue;
    if (rows++ % geometry.size() == 0) grids.emplace_back();
    grids.back().insert(grids.back().end(), house.cells.begin(), house.cells.end());
  }
  return grids;
}

Outline outline_of(const Geometry& geometry) {
  Outline outline{.kind = geometry.kind(), .cages = {geometry.cages().begin(), geometry.cages().end()}};
  for (const House& house : geometry.houses()) {
    if (house.kind != HouseKind::Region) break;
    outline.region_of.resize(geometry.cell_count());
    for (const Cell cell : house.cells) outline.region_of[cell] = static_cast<std::uint8_t>(house.number - 1);
  }
  return outline;
}

GeometryPtr geometry_of(Outline outline) {
  if (!outline.region_of.empty()) return jigsaw_geometry(outline.kind.size, outline.region_of);
  if (!outline.cages.empty()) return killer_geometry(outline.kind, std::move(outline.cages));
  return plain_geometry(outline.kind);
}

}  // namespace gridpress
