#include "generate/mark_digger.h"

#include <algorithm>
#include <utility>

#include "generate/pruning.h"
#include "grid/boards.h"

namespace gridpress::generate {
namespace {

/// Of building a geometry and searching it, for each cell.
constexpr Cost kMarkTrialPrice = 800;

}  // namespace

MarkDigger::MarkDigger(const Draft& draft, const Target& target, Rng& rng, Cost& cost)
    : puzzle_(draft.puzzle), fewest_(target.fewest_marks), cost_(cost) {
  const std::span<const Constraint> all = draft.puzzle.geometry->constraints();
  const auto is_given = [&](Cell cell) { return puzzle_.givens[cell] != kBlank; };
  std::vector<int> marks;
  std::vector<int> idle;
  std::vector<Constraint> kept;
  for (int index = 0; index < std::ssize(all); ++index) {
    if (!all[index].rule->traits().may_be_dug) {
      kept.push_back(all[index]);
    } else {
      (std::ranges::all_of(all[index].cells, is_given) ? idle : marks).push_back(index);
    }
  }
  // With hardly a blank, a puzzle must still look like its kind.
  if (marks.empty()) marks = idle;
  rng.shuffle(marks);
  const std::vector<int> spare = target.prunes ? spare_marks(draft, marks, target, cost) : std::vector<int>{};
  for (const int mark : marks) {
    if (std::ranges::count(spare, mark) == 0) untried_.push_back(all[mark]);
  }
  count_ = static_cast<int>(untried_.size());
  kept.insert(kept.end(), untried_.begin(), untried_.end());
  puzzle_.geometry = with_constraints(*puzzle_.geometry, std::move(kept));
}

std::optional<Puzzle> MarkDigger::try_next(solve::Nodes budget) {
  cost_ += kMarkTrialPrice * puzzle_.geometry->cell_count();
  GeometryData data = data_of(*puzzle_.geometry);
  std::erase(data.constraints, untried_.back());
  untried_.pop_back();
  Puzzle trial{geometry_of(std::move(data)), puzzle_.givens};
  return solve::count_solutions(trial, 2, budget) == 1 ? std::optional(std::move(trial)) : std::nullopt;
}

void MarkDigger::accept(Puzzle puzzle) {
  puzzle_ = std::move(puzzle);
  --count_;
}

}  // namespace gridpress::generate
