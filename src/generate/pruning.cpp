#include "generate/pruning.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "grid/boards.h"
#include "logic/ratings.h"
#include "solve/propagation/deduction.h"

namespace gridpress::generate {
namespace {

using solve::Deduction;

/// Of one deduction, for each cell.
constexpr Cost kDeductionPrice = 40;

/// A stall that takes more guesses than this to get past is nearly always too hard for any level.
constexpr int kStallGuesses = 6;

/// Some givens, or else a mark.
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
  /// The toolbox may be left stuck where there are up to `widest_stall` wrong candidates.
  Pruner(const Draft& draft, solve::Toolbox toolbox, int widest_stall, Cost& cost)
      : draft_(draft),
        board_(with_constraints(*draft.puzzle.geometry, {})),
        goal_(*draft.puzzle.geometry, *board_, toolbox),
        widest_stall_(widest_stall),
        cost_(cost) {}

  /// Drops clues while their count is above `wanted.high`, and never takes it below `wanted.low`.
  /// Returns whether the toolbox finishes the puzzle that is left.
  bool run(std::span<const Clue> fixed, std::span<Clue> clues, Range<int> wanted) {
    for (const Clue& clue : clues) count_ += clue.count();
    wanted_ = wanted;
    const Deduction start = with(goal_, fixed);
    goal_ = with(start, clues);
    prune(clues, start);
    return goal_.is_finished();
  }

 private:
  void prune(std::span<Clue> clues, const Deduction& others) {
    if (others.has_same_candidates(goal_) && (goal_.is_finished() || has_one_solution(others))) {
      drop(clues);
    } else if (clues.size() > 1) {
      const std::span<Clue> first = clues.first(clues.size() / 2);
      const std::span<Clue> second = clues.subspan(first.size());
      if (count_ > wanted_.high) prune(first, with(others, second));
      if (count_ > wanted_.high) prune(second, with(others, first));
    } else if (goal_.is_finished() && others.wrong_candidates() <= widest_stall_ &&
               has_one_solution(others)) {
      goal_ = others;
      drop(clues);
    }
  }

  void drop(std::span<Clue> clues) {
    for (Clue& clue : clues) {
      clue.is_kept = count_ <= wanted_.high || count_ - clue.count() < wanted_.low;
      if (!clue.is_kept) count_ -= clue.count();
    }
  }

  bool has_one_solution(const Deduction& stuck) {
    cost_ += kDeductionPrice * board_->cell_count() * kStallGuesses;
    return stuck.leads_only_to(draft_.solution, kStallGuesses);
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
  Deduction goal_;  ///< How far the toolbox must get.
  int widest_stall_;
  Cost& cost_;
  int count_ = 0;
  Range<int> wanted_;
};

int widest_stall(const Target& target, const Geometry& geometry) {
  const auto [floor, ceiling] = target.rating;
  if (ceiling <= logic::kNakedSingleRating) return 0;
  // Wings and their kin need cells with few candidates. Among many, subsets serve or only chains do.
  const bool wants_patterns = floor >= logic::kStrongLinksRating && ceiling < logic::kChainRating;
  return geometry.cell_count() * (wants_patterns ? 1 : geometry.size());
}

std::vector<Clue> all_marks(const Geometry& geometry) {
  std::vector<Clue> clues(geometry.constraints().size());
  for (int index = 0; index < std::ssize(clues); ++index) clues[index].mark = index;
  return clues;
}

}  // namespace

void prune_givens(Draft& draft, std::span<const Orbit> orbits, int goal, const Target& target, Cost& cost) {
  std::vector<Clue> clues;
  for (const Orbit& orbit : orbits) clues.push_back({orbit.cells()});
  Pruner(draft, target.toolbox, 0, cost)
      .run(all_marks(*draft.puzzle.geometry), clues, {target.clues ? target.clues->low : 0, goal});
  for (const Clue& clue : clues) {
    if (clue.is_kept) continue;
    for (const Cell cell : clue.givens) draft.puzzle.givens[cell] = kBlank;
  }
}

bool prune_marks(const Draft& draft, std::vector<int>& marks, const Target& target, Cost& cost) {
  const Geometry& geometry = *draft.puzzle.geometry;
  std::vector<Cell> givens;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (draft.puzzle.givens[cell] != kBlank) givens.push_back(cell);
  }
  std::vector<Clue> fixed = all_marks(geometry);
  fixed.push_back({givens});
  std::vector<Clue> clues;
  for (const int mark : marks) {
    clues.push_back(fixed[mark]);
    fixed[mark].is_kept = false;
  }
  const bool is_finished = Pruner(draft, target.toolbox, widest_stall(target, geometry), cost)
                               .run(fixed, clues, {target.fewest_marks, target.fewest_marks});
  marks.clear();
  for (const Clue& clue : clues) {
    if (clue.is_kept) marks.push_back(*clue.mark);
  }
  return is_finished;
}

}  // namespace gridpress::generate
