#include "rules/rising/thermometers.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

namespace gridpress::rising {
namespace {

class ThermometerDrawer {
 public:
  ThermometerDrawer(const Geometry& board, const Digits& solution, Rng& rng)
      : board_(board), solution_(solution), rng_(rng) {}

  int covered() const { return static_cast<int>(taken_.count()); }

  /// Empty if none of that length starts there.
  std::vector<Cell> draw(Cell bulb, int length) {
    std::vector<Cell> path;
    if (!taken_[bulb]) extend(path, bulb, {}, length);
    return path;
  }

 private:
  /// Adds the cell, which `step` led to, and `length - 1` more. Leaves all as it was if it cannot.
  bool extend(std::vector<Cell>& path, Cell cell, Position step, int length) {
    if (solution_[cell] + length - 1 > board_.size()) return false;
    path.push_back(cell);
    taken_.set(cell);
    if (length == 1) return true;

    // Steps along rows and columns are easier to follow, so they are tried first.
    std::array<Position, 8> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    rng_.shuffle(std::span(steps).first(4));
    rng_.shuffle(std::span(steps).last(4));
    const auto [row, column] = board_.position(cell);
    for (const auto [down, across] : steps) {
      const std::optional<Cell> next = board_.cell_at({row + down, column + across});
      if (!next || taken_[*next] || solution_[*next] <= solution_[cell]) continue;
      if (down * step.row + across * step.column < 0) continue;
      const bool is_diagonal = down != 0 && across != 0;
      const Cell corner = *board_.cell_at({row + std::min(down, 0), column + std::min(across, 0)});
      if (is_diagonal && crossed_[corner]) continue;
      if (is_diagonal) crossed_.set(corner);
      if (extend(path, *next, {down, across}, length - 1)) return true;
      if (is_diagonal) crossed_.reset(corner);
    }
    taken_.reset(cell);
    path.pop_back();
    return false;
  }

  const Geometry& board_;
  const Digits& solution_;
  Rng& rng_;
  std::bitset<kMaxConstrainedCells> taken_;
  std::bitset<kMaxConstrainedCells> crossed_;  ///< The cells through whose bottom right corner one runs.
};

}  // namespace

std::vector<std::vector<Cell>> random_thermometers(const Geometry& board, const Digits& solution, Rng& rng) {
  std::vector<Cell> bulbs(solution.size());
  std::iota(bulbs.begin(), bulbs.end(), Cell{0});
  ThermometerDrawer drawer(board, solution, rng);
  std::vector<std::vector<Cell>> all;
  // Long ones tell most and need most room, so they come first. Up to 7 cells on 9×9, and 5 on 6×6.
  const int longest = (2 * board.size() + 3) / 3;
  for (int length = rng.between(longest - 1, longest); length >= 3; --length) {
    rng.shuffle(bulbs);
    int wanted = length > board.size() / 2 ? rng.between(1, board.size() / 3) : board.cell_count();
    for (const Cell bulb : bulbs) {
      if (wanted == 0 || 2 * drawer.covered() >= board.cell_count()) break;
      if (std::vector<Cell> path = drawer.draw(bulb, length); !path.empty()) {
        all.push_back(std::move(path));
        --wanted;
      }
    }
  }
  return all;
}

}  // namespace gridpress::rising
