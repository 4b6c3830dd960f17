#include "rules/neighbours/drafts.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "grid/boards.h"
#include "grid/shapes.h"
#include "logic/ratings.h"
#include "rules/neighbours/pair_rule.h"

namespace gridpress::neighbours {
namespace {

/// Of proposing marks, and of trying one trade of names, for each cell.
constexpr generate::Cost kMarkingPrice = 1500;
constexpr generate::Cost kTradePrice = 15;

constexpr int kTrades = 60;

int count_marks(const Geometry& board, const Digits& grid, const PairRule& unmarked) {
  int count = 0;
  for_each_border(board, [&](Cell one, Cell other) {
    if (!unmarked.partners(DigitSet::of(grid[one])).contains(grid[other])) ++count;
  });
  return count;
}

/// Lets two digits trade names whenever that adds no mark.
Digits with_fewer_marks(const Geometry& board, Digits grid, Rng& rng) {
  const PairRule& unmarked = *board.kind().variant->rules.back()->as<PairRule>();
  int fewest = count_marks(board, grid, unmarked);
  for (int trade = 0; trade < kTrades; ++trade) {
    const auto a = static_cast<Digit>(rng.between(1, board.size()));
    const auto b = static_cast<Digit>(rng.between(1, board.size()));
    Digits traded = grid;
    for (Digit& digit : traded) digit = digit == a ? b : digit == b ? a : digit;
    if (const int count = count_marks(board, traded, unmarked); count <= fewest) {
      fewest = count;
      grid = std::move(traded);
    }
  }
  return grid;
}

}  // namespace

generate::Draft marked_draft(const generate::Draft& full, const generate::Target& target, Rng& rng,
                             generate::Cost& cost) {
  const Geometry& board = *full.puzzle.geometry;
  const bool is_hard = target.rating.low >= logic::kStrongLinksRating;
  cost += (kMarkingPrice + (is_hard ? kTrades * kTradePrice : 0)) * board.cell_count();
  const Digits grid = is_hard ? with_fewer_marks(board, full.solution, rng) : full.solution;
  std::vector<Constraint> marks;
  for (const Rule* rule : board.kind().variant->rules)
    std::ranges::move(rule->propose(board, grid, rng), std::back_inserter(marks));
  return {{with_constraints(board, std::move(marks)), grid}, grid};
}

}  // namespace gridpress::neighbours
