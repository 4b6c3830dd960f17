#include "rules/killer/rule_of_45.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "grid/boards.h"
#include "grid/shapes.h"
#include "rules/killer/killer.h"

namespace gridpress::killer {
namespace {

/// A bit for each cell of a board with cages.
struct CellBits {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  void insert(Cell cell) { (cell < 64 ? low : high) |= std::uint64_t{1} << cell % 64; }
  bool empty() const { return (low | high) == 0; }
  int size() const { return std::popcount(low) + std::popcount(high); }
  CellBits operator|(CellBits other) const { return {low | other.low, high | other.high}; }
  CellBits operator&(CellBits other) const { return {low & other.low, high & other.high}; }
  CellBits operator-(CellBits other) const { return {low & ~other.low, high & ~other.high}; }

  std::vector<Cell> cells() const {
    std::vector<Cell> cells;
    cells.reserve(size());
    for (std::uint64_t rest = low; rest != 0; rest &= rest - 1) cells.push_back(std::countr_zero(rest));
    for (std::uint64_t rest = high; rest != 0; rest &= rest - 1) cells.push_back(64 + std::countr_zero(rest));
    return cells;
  }
};

/// Open cells and what they add up to.
struct CellsWithSum {
  CellBits cells;
  int sum = 0;

  void add(const CellsWithSum& other) { *this = {cells | other.cells, sum + other.sum}; }
};

CellsWithSum open_part(std::span<const Cell> cells, int sum, const Digits& digits) {
  CellsWithSum open{.sum = sum};
  for (const Cell cell : cells) {
    open.sum -= digits[cell];
    if (digits[cell] == kBlank) open.cells.insert(cell);
  }
  return open;
}

/// Houses that a solver would add up together.
using Area = std::vector<HouseId>;

bool houses_touch(const Geometry& geometry, HouseId a, HouseId b) {
  const House& first = geometry.house(a);
  const House& second = geometry.house(b);
  return first.kind == second.kind && std::ranges::any_of(first.cells, [&](Cell cell) {
           return std::ranges::any_of(second.cells,
                                      [&](Cell other) { return are_neighbours(geometry, cell, other); });
         });
}

/// Grows each area by each house that touches it. Smaller areas come first.
std::vector<Area> find_areas(const Geometry& geometry) {
  const auto house_count = static_cast<HouseId>(geometry.houses().size());
  std::vector<Area> areas;
  for (HouseId id = 0; id < house_count; ++id) areas.push_back({id});
  for (std::size_t next = 0; next < areas.size(); ++next) {
    const Area area = areas[next];
    if (area.size() == (geometry.house(area.front()).is_block() ? 3 : 4)) continue;
    for (HouseId id = 0; id < house_count; ++id) {
      const auto touches = [&](HouseId member) { return houses_touch(geometry, member, id); };
      if (std::ranges::count(area, id) > 0 || std::ranges::none_of(area, touches)) continue;
      Area grown = area;
      grown.insert(std::ranges::lower_bound(grown, id), id);
      if (std::ranges::count(areas, grown) == 0) areas.push_back(std::move(grown));
    }
  }
  return areas;
}

/// Geometries come in long runs with the same houses: those of one kind, and of the same regions if any.
const std::vector<Area>& areas_of(const Geometry& geometry) {
  thread_local std::optional<GeometryData> latest;
  thread_local std::vector<Area> areas;
  GeometryData houses{geometry.kind(), regions_of(geometry)};
  if (latest != houses) areas = find_areas(geometry);
  latest = std::move(houses);
  return areas;
}

bool all_see_each_other(const Geometry& geometry, const std::vector<Cell>& cells) {
  for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
    const std::span<const Cell> peers = geometry.peers(*cell);
    if (!std::includes(peers.begin(), peers.end(), cell + 1, cells.end())) return false;
  }
  return true;
}

class AreaComparer {
 public:
  AreaComparer(const Geometry& geometry, const Digits& digits, Range<int> cell_count)
      : geometry_(geometry), cell_count_(cell_count) {
    const int house_sum = geometry.size() * (geometry.size() + 1) / 2;
    houses_.reserve(geometry.houses().size());
    cages_.reserve(geometry.constraints().size());
    for (const House& house : geometry.houses()) houses_.push_back(open_part(house.cells, house_sum, digits));
    for (const auto& [rule, sum, cells] : geometry.constraints()) {
      cages_.push_back(rule == &cage_rule() ? open_part(cells, sum, digits) : CellsWithSum());
    }
  }

  std::vector<DerivedSum> run(Range<int> house_count) && {
    for (const Area& area : areas_of(geometry_)) {
      if (std::ssize(area) > house_count.high) break;
      if (std::ssize(area) >= house_count.low) compare(area);
    }
    return std::move(found_);
  }

 private:
  void compare(const Area& area) {
    CellsWithSum whole;
    for (const HouseId id : area) whole.add(houses_[id]);
    CellsWithSum inside;
    CellsWithSum touching;
    for (const CellsWithSum& cage : cages_) {
      if ((cage.cells & whole.cells).empty()) continue;
      touching.add(cage);
      if ((cage.cells - whole.cells).empty()) inside.add(cage);
    }
    if (!inside.cells.empty()) offer(area, whole, inside, false);
    if ((whole.cells - touching.cells).empty()) offer(area, touching, whole, true);
  }

  /// The cells of `outer` that are not in `inner`. Of the two, the cages are the outer for outies.
  void offer(const Area& area, const CellsWithSum& outer, const CellsWithSum& inner, bool is_outside) {
    const CellBits cells = outer.cells - inner.cells;
    if (cells.empty() || !cell_count_.contains(cells.size())) return;
    // The first houses to give these cells are the fewest, and so the easiest to see.
    if (std::ranges::any_of(seen_, [&](CellBits old) { return ((old - cells) | (cells - old)).empty(); }))
      return;
    seen_.push_back(cells);
    DerivedSum& derived = found_.emplace_back(DerivedSum{
        .houses = area, .cells = cells.cells(), .sum = outer.sum - inner.sum, .is_outside = is_outside});
    derived.is_distinct = all_see_each_other(geometry_, derived.cells);
    for (int cage = 0; cage < std::ssize(cages_); ++cage) {
      if (!(cages_[cage].cells & (is_outside ? outer : inner).cells).empty()) derived.cages.push_back(cage);
    }
  }

  const Geometry& geometry_;
  Range<int> cell_count_;
  std::vector<CellsWithSum> houses_;
  std::vector<CellsWithSum> cages_;  ///< For each constraint; empty for those of other rules.
  std::vector<CellBits> seen_;
  std::vector<DerivedSum> found_;
};

}  // namespace

std::vector<DerivedSum> rule_of_45(const Geometry& geometry, const Digits& digits, Range<int> cell_count,
                                   Range<int> house_count) {
  return AreaComparer(geometry, digits, cell_count).run(house_count);
}

}  // namespace gridpress::killer
