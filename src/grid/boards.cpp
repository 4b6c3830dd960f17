#include "grid/boards.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "grid/shapes.h"

namespace gridpress {
namespace {

/// Collects the houses of one or more square grids that lie on a board.
class HouseBuilder {
 public:
  explicit HouseBuilder(Kind kind) : kind_(kind), corners_(kind.variant->grids) {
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

  GeometryPtr finish(std::vector<Constraint> constraints) {
    return std::make_shared<const Geometry>(kind_, std::move(positions_), std::move(houses_),
                                            std::move(constraints));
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
  const std::vector<Position>& corners_;
  std::vector<Position> positions_;
  std::vector<House> houses_;
};

Kind normalised(Kind kind) {
  const BoxShape box = box_shape(kind);
  if (box.rows == box.columns || kind.variant->blocks != Blocks::Boxes) kind.boxes = Boxes::Wide;
  return kind;
}

/// One order for all that say the same, so that ids and records do not depend on how a puzzle was made.
void put_in_order(std::vector<Constraint>& constraints, const Kind& kind) {
  for (Constraint& constraint : constraints) {
    if (constraint.rule->traits().cells_are_unordered) std::ranges::sort(constraint.cells);
  }
  std::ranges::sort(constraints, [&](const Constraint& a, const Constraint& b) {
    if (a.rule != b.rule) return index_of(*a.rule, kind) < index_of(*b.rule, kind);
    return std::tie(a.cells, a.value) < std::tie(b.cells, b.value);
  });
}

bool is_unmarked(const Constraint& constraint) { return constraint.rule->traits().is_unmarked; }

/// Puts the variant's unmarked rule, if it has one, between all neighbours that no mark joins.
void add_unmarked(std::vector<Constraint>& constraints, const Kind& kind) {
  const std::vector<const Rule*>& rules = kind.variant->rules;
  const auto rule = std::ranges::find_if(rules, [](const Rule* each) { return each->traits().is_unmarked; });
  if (rule == rules.end() || constraints.empty()) return;
  std::erase_if(constraints, is_unmarked);
  std::set<std::pair<Cell, Cell>> marked;
  for (const auto& [other, value, cells] : constraints) {
    if (other->traits().is_always_marked) marked.insert(std::minmax(cells.front(), cells.back()));
  }
  for_each_border(*plain_geometry(kind), [&](Cell one, Cell other) {
    if (!marked.contains({one, other})) constraints.push_back({*rule, 0, {one, other}});
  });
}

GeometryPtr build(GeometryData data) {
  const Variant& variant = *data.kind.variant;
  HouseBuilder builder(normalised(data.kind));
  if (variant.blocks == Blocks::Boxes) builder.add_boxes();
  builder.add_regions(data.region_of);
  builder.add_lines();
  for (const HouseKind extra : variant.extra_houses) {
    if (extra == HouseKind::Diagonal) builder.add_diagonals();
    if (extra == HouseKind::Window) builder.add_windows();
  }
  add_unmarked(data.constraints, data.kind);
  put_in_order(data.constraints, data.kind);
  return builder.finish(std::move(data.constraints));
}

}  // namespace

GeometryPtr plain_geometry(Kind kind) {
  static std::mutex mutex;
  static std::map<Kind, GeometryPtr> made;
  kind = normalised(kind);
  const std::scoped_lock lock(mutex);
  GeometryPtr& geometry = made[kind];
  if (!geometry) geometry = build({kind});
  return geometry;
}

std::vector<std::uint8_t> regions_of(const Geometry& geometry) {
  std::vector<std::uint8_t> region_of;
  for (const House& house : geometry.houses()) {
    if (house.kind != HouseKind::Region) break;
    region_of.resize(geometry.cell_count());
    for (const Cell cell : house.cells) region_of[cell] = static_cast<std::uint8_t>(house.number - 1);
  }
  return region_of;
}

GeometryData data_of(const Geometry& geometry) {
  GeometryData data{geometry.kind(), regions_of(geometry)};
  data.constraints.reserve(geometry.constraints().size());
  std::ranges::remove_copy_if(geometry.constraints(), std::back_inserter(data.constraints), is_unmarked);
  return data;
}

GeometryPtr geometry_of(GeometryData data) {
  return data.region_of.empty() && data.constraints.empty() ? plain_geometry(data.kind)
                                                            : build(std::move(data));
}

GeometryPtr with_constraints(const Geometry& board, std::vector<Constraint> constraints) {
  return geometry_of({board.kind(), regions_of(board), std::move(constraints)});
}

int index_of(const Rule& rule, const Kind& kind) {
  const std::vector<const Rule*>& rules = kind.variant->rules;
  return static_cast<int>(std::ranges::find(rules, &rule) - rules.begin());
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

}  // namespace gridpress
