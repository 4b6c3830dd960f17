#include "rules/killer/random_cages.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "grid/shapes.h"

namespace gridpress::killer {
namespace {

constexpr int kSmallestCage = 2;

class CageGrower {
 public:
  CageGrower(const Geometry& board, const Digits& solution, Rng& rng)
      : board_(board),
        solution_(solution),
        rng_(rng),
        cage_of_(solution.size(), kFree),
        room_(solution.size()) {
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      free_.push_back(cell);
      for_each_neighbour(board, cell, [&](Cell) { ++room_[cell]; });
    }
    rng.shuffle(free_);
  }

  std::vector<Cage> cover(const CageMix& mix) && {
    while (!free_.empty()) {
      // Starting where there is least room leaves few cells stranded.
      const Cell first = *std::ranges::min_element(free_, {}, [&](Cell cell) { return room_[cell]; });
      if (room_[first] > 0) {
        grow_from(first, drawn_size(mix));
      } else if (!join_neighbour(first)) {
        return {};
      }
    }
    return std::move(cages_);
  }

 private:
  static constexpr int kFree = -1;

  int drawn_size(const CageMix& mix) {
    int draw = rng_.below(std::accumulate(mix.begin(), mix.end(), 0));
    int size = kSmallestCage;
    for (const int weight : mix) size += (draw -= weight) >= 0;
    return size;
  }

  void grow_from(Cell first, int size) {
    const int cage = static_cast<int>(cages_.size());
    cages_.emplace_back(Cage{&cage_rule()}).cells.reserve(size + 1);
    used_.emplace_back();
    for (std::optional<Cell> next = first; next; next = --size > 0 ? next_cell(cage) : std::nullopt)
      add(*next, cage);
  }

  /// Prefers cells with little room around them, which also keeps cages from winding.
  std::optional<Cell> next_cell(int cage) {
    std::optional<Cell> best;
    int best_score = 0;
    for (const Cell member : cages_[cage].cells) {
      for_each_neighbour(board_, member, [&](Cell cell) {
        if (cage_of_[cell] != kFree || used_[cage].contains(solution_[cell])) return;
        const int score = room_[cell] == 0 ? -1 : room_[cell] * 16 + rng_.below(64);
        if (best && score >= best_score) return;
        best = cell;
        best_score = score;
      });
    }
    return best;
  }

  /// Gives a stranded cell to the smallest cage beside it that lacks its digit.
  bool join_neighbour(Cell cell) {
    int best = kFree;
    int best_size = std::min<int>(board_.size(), kLargestCage);
    for_each_neighbour(board_, cell, [&](Cell neighbour) {
      const DigitSet used = used_[cage_of_[neighbour]];
      if (used.contains(solution_[cell]) || used.size() >= best_size) return;
      best = cage_of_[neighbour];
      best_size = used.size();
    });
    if (best != kFree) add(cell, best);
    return best != kFree;
  }

  void add(Cell cell, int cage) {
    cage_of_[cell] = cage;
    cages_[cage].cells.push_back(cell);
    cages_[cage].value += solution_[cell];
    used_[cage].insert(solution_[cell]);
    free_.erase(std::ranges::find(free_, cell));
    for_each_neighbour(board_, cell, [&](Cell neighbour) { --room_[neighbour]; });
  }

  const Geometry& board_;
  const Digits& solution_;
  Rng& rng_;
  std::vector<Cage> cages_;
  std::vector<DigitSet> used_;  ///< By cage.
  std::vector<int> cage_of_;
  std::vector<int> room_;  ///< The number of free neighbours of each cell.
  std::vector<Cell> free_;
};

}  // namespace

std::vector<Cage> random_cages(const Geometry& board, const Digits& solution, const CageMix& mix, Rng& rng) {
  return CageGrower(board, solution, rng).cover(mix);
}

std::vector<std::pair<Cell, Cell>> shuffled_borders(const Geometry& killer, Rng& rng) {
  const auto first_of_cage = [&](Cell cell) {
    return killer.constraints()[*cage_at(killer, cell)].cells.front();
  };
  std::set<std::pair<Cell, Cell>> found;
  for (int cell = 0; cell < killer.cell_count(); ++cell) {
    const Cell mine = first_of_cage(cell);
    for_each_neighbour(killer, cell, [&](Cell other) {
      if (const Cell yours = first_of_cage(other); mine < yours) found.emplace(mine, yours);
    });
  }
  std::vector borders(found.begin(), found.end());
  rng.shuffle(borders);
  return borders;
}

std::optional<std::vector<Cage>> with_cages_joined(const Geometry& killer, const Digits& solution, Cell a,
                                                   Cell b) {
  std::vector<Cage> cages(killer.constraints().begin(), killer.constraints().end());
  Cage& kept = cages[*cage_at(killer, a)];
  const Cage& taken = killer.constraints()[*cage_at(killer, b)];
  kept.value += taken.value;
  kept.cells.insert(kept.cells.end(), taken.cells.begin(), taken.cells.end());
  DigitSet digits;
  for (const Cell cell : kept.cells) digits.insert(solution[cell]);
  if (digits.size() != std::ssize(kept.cells) || digits.size() > kLargestCage) return std::nullopt;
  cages.erase(cages.begin() + *cage_at(killer, b));
  return cages;
}

}  // namespace gridpress::killer
