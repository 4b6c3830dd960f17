#include "generate/regions.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "grid/boards.h"
#include "grid/shapes.h"

namespace gridpress::generate {
namespace {

/// Starts with boxes as regions (lines, at a prime size), and lets neighbouring regions trade cells at
/// random. Trades that make the pieces uglier are seldom kept, so the board drifts among handsome layouts.
class RegionTrader {
 public:
  RegionTrader(const Kind& kind, Rng& rng)
      : board_(*plain_geometry(kind)), rng_(rng), cells_of_(kind.size), flaws_(kind.size) {
    const int size = kind.size;
    const BoxShape box = box_shape({size, rng.below(2) == 0 ? Boxes::Wide : Boxes::Tall});
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      const auto [row, column] = board_.position(cell);
      region_of_.push_back(static_cast<std::uint8_t>(row / box.rows * box.rows + column / box.columns));
      cells_of_[region_of_.back()].push_back(cell);
    }
    for (int region = 0; region < size; ++region) flaws_[region] = flaws_of(region);
  }

  const std::vector<std::uint8_t>& region_of() const { return region_of_; }

  bool has_ugly_region() const { return std::ranges::max(flaws_) >= kUgly; }

  /// Keeps a trade that adds n flaws with a chance of one in `strictness` to the n.
  void try_trade(int strictness) {
    const auto mine = static_cast<Cell>(rng_.below(board_.cell_count()));
    const int me = region_of_[mine];
    const int you = region_of_[random_neighbour(mine)];
    if (me == you) return;
    const Cell yours = random_cell_beside(you, me);
    trade(mine, yours);
    if (is_connected(me) && is_connected(you)) {
      const int my_flaws = flaws_of(me);
      const int your_flaws = flaws_of(you);
      int added = my_flaws + your_flaws - flaws_[me] - flaws_[you];
      while (added > 0 && rng_.below(strictness) == 0) --added;
      if (added <= 0) {
        flaws_[me] = my_flaws;
        flaws_[you] = your_flaws;
        return;
      }
    }
    trade(mine, yours);
  }

 private:
  static constexpr int kUgly = 3;

  Cell random_neighbour(Cell cell) {
    std::array<Cell, 4> neighbours{};
    int count = 0;
    for_each_neighbour(board_, cell, [&](Cell neighbour) { neighbours[count++] = neighbour; });
    return neighbours[rng_.below(count)];
  }

  Cell random_cell_beside(int region, int other) {
    while (true) {
      const Cell cell = cells_of_[region][rng_.below(board_.size())];
      if (sides_shared(cell, other) > 0) return cell;
    }
  }

  int sides_shared(Cell cell, int region) const {
    int sides = 0;
    for_each_neighbour(board_, cell, [&](Cell neighbour) { sides += region_of_[neighbour] == region; });
    return sides;
  }

  void trade(Cell a, Cell b) {
    std::iter_swap(std::ranges::find(cells_of_[region_of_[a]], a),
                   std::ranges::find(cells_of_[region_of_[b]], b));
    std::swap(region_of_[a], region_of_[b]);
  }

  bool is_connected(int region) { return split_off_unconnected(board_, cells_of_[region]).empty(); }

  /// A piece should be plump, without being a box, and should not reach across the board.
  int flaws_of(int region) const {
    const int size = board_.size();
    int sides = 0;
    unsigned rows = 0;
    unsigned columns = 0;
    for (const Cell cell : cells_of_[region]) {
      sides += sides_shared(cell, region);
      rows |= 1U << board_.position(cell).row;
      columns |= 1U << board_.position(cell).column;
    }
    const int squares = sides / 2 - (size - 1);  // Of two by two cells.
    const int height = std::popcount(rows);
    const int width = std::popcount(columns);
    return std::max(0, (size - 4) * 3 / 5 - squares) + std::max(0, std::max(height, width) - (size + 9) / 4) +
           (height * width == size ? kUgly : 0);
  }

  const Geometry& board_;
  Rng& rng_;
  std::vector<std::uint8_t> region_of_;
  std::vector<std::vector<Cell>> cells_of_;
  std::vector<int> flaws_;
};

}  // namespace

GeometryPtr random_regions(const Kind& kind, Rng& rng) {
  RegionTrader trader(kind, rng);
  for (const int strictness : {2, 3, 10}) {
    for (int i = 0; i < 5 * kind.size * kind.size; ++i) trader.try_trade(strictness);
  }
  if (trader.has_ugly_region()) return nullptr;
  return geometry_of({kind, trader.region_of()});
}

}  // namespace gridpress::generate
