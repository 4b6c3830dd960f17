#include "generate/pruning.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "grid/boards.h"
#include "solve/propagation/deduction.h"

namespace gridpress::generate {
namespace {

using solve::Deduction;

/// Of one deduction, for each cell.
constexpr Cost kDeductionPrice = 40;

/// An orbit of givens, or else a mark.
struct Clue {
  std::span<const Cell> givens{};
  std::optional<int> mark{};
  bool is_kept = true;

  int count() const { return mark ? 1 : static_cast<int>(givens.size()); }
};

/// Trying the clues one by one would solve the puzzle anew for each. Halving the list ends with the same
/// clues, but drops whole runs at once, and each half starts from what the clues outside it have shown.
class Pruner {
 public:
  Pruner(const Draft& draft, solve::Toolbox toolbox, Cost& cost)
      : draft_(draft),
        board_(with_constraints(*draft.puzzle.geometry, {})),
        start_(*draft.puzzle.geometry, *board_, toolbox),
        cost_(cost) {}

  /// Adds clues that stay in any case.
  void fix(std::span<const Clue> clues) { start_ = with(start_, clues); }

  /// What the fixed clues and these show.
  Deduction reach(std::span<const Clue> clues) { return with(start_, clues); }

  /// Drops clues while their count is above `wanted.high`, and never takes it below `wanted.low`.
  void prune(std::span<Clue> clues, const Deduction& goal, int count, Range<int> wanted) {
    count_ = count;
    wanted_ = wanted;
    prune(clues, start_, goal);
  }

 private:
  void prune(std::span<Clue> clues, const Deduction& others, const Deduction& goal) {
    if (others.has_same_candidates(goal)) {
      for (Clue& clue : clues) {
        clue.is_kept = count_ <= wanted_.high || count_ - clue.count() < wanted_.low;
        if (!clue.is_kept) count_ -= clue.count();
      }
    } else if (clues.size() > 1) {
      const std::span<Clue> first = clues.first(clues.size() / 2);
      const std::span<Clue> second = clues.subspan(first.size());
      if (count_ > wanted_.high) prune(first, with(others, second), goal);
      if (count_ > wanted_.high) prune(second, with(others, first), goal);
    }
  }

  Deduction with(Deduction deduction, std::span<const Clue> clues) {
    cost_ += kDeductionPrice * board_->cell_count();
    for (const Clue& clue : clues) {
      if (!clue.is_kept) continue;
      if (clue.mark) deduction.show(*clue.mark);
      for (const Cell cell : clue.givens) deduction.give(cell, draft_.solution[cell]);
    }
    deduction.settle();
    return deduction;
  }

  const Draft& draft_;
  GeometryPtr board_;
  Deduction start_;
  Cost& cost_;
  int count_ = 0;
  Range<int> wanted_;
};

std::vector<Clue> all_marks(const Geometry& geometry) {
  std::vector<Clue> clues(geometry.constraints().size());
  for (int index = 0; index < std::ssize(clues); ++index) clues[index].mark = index;
  return clues;
}

}  // namespace

void prune_givens(Draft& draft, std::span<const Orbit> orbits, int goal, const Target& target, Cost& cost) {
  Pruner pruner(draft, target.toolbox, cost);
  pruner.fix(all_marks(*draft.puzzle.geometry));
  std::vector<Clue> clues;
  for (const Orbit& orbit : orbits) clues.push_back({orbit.cells()});
  pruner.prune(clues, pruner.reach(clues), draft.puzzle.clue_count(),
               {target.clues ? target.clues->low : 0, goal});
  for (const Clue& clue : clues) {
    if (clue.is_kept) continue;
    for (const Cell cell : clue.givens) draft.puzzle.givens[cell] = kBlank;
  }
}

std::vector<int> spare_marks(const Draft& draft, std::span<const int> marks, const Target& target,
                             Cost& cost) {
  const Geometry& geometry = *draft.puzzle.geometry;
  std::vector<Cell> givens;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (draft.puzzle.givens[cell] != kBlank) givens.push_back(cell);
  }
  std::vector<Clue> fixed = all_marks(geometry);
  fixed.push_back({givens});
  Pruner pruner(draft, target.toolbox, cost);
  const Deduction goal = pruner.reach(fixed);

  // Where the toolbox leaves a cell open, harder techniques may need the mark.
  std::vector<Clue> clues;
  for (const int mark : marks) {
    const auto is_filled = [&](Cell cell) { return goal.is_filled(cell); };
    if (!std::ranges::all_of(geometry.constraints()[mark].cells, is_filled)) continue;
    fixed[mark].is_kept = false;
    clues.push_back({.mark = mark});
  }
  pruner.fix(fixed);
  pruner.prune(clues, goal, static_cast<int>(marks.size()), {target.fewest_marks, target.fewest_marks});
  std::vector<int> spare;
  for (const Clue& clue : clues) {
    if (!clue.is_kept) spare.push_back(*clue.mark);
  }
  return spare;
}

}  // namespace gridpress::generate
