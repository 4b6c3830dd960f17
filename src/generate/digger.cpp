#include "generate/digger.h"

#include <algorithm>

namespace gridpress::generate {

void Digger::start(const Draft& draft) {
  cost_ += prices_.check;
  if (draft.puzzle.geometry != puzzle().geometry) {
    deducer_ = solve::make_deducer(*draft.puzzle.geometry);
    search_.reset();
  }
  draft_ = draft;
  deducer_->start(puzzle().givens, solution());
  clue_count_ = puzzle().clue_count();
}

bool Digger::try_remove(const Orbit& orbit, solve::Toolbox toolbox) {
  // Once a cell is known to be forced, all that followed from it as a clue follows again.
  const bool is_spare = std::ranges::all_of(orbit.cells(), [&](Cell cell) {
    blank(cell);
    return is_forced(cell, toolbox);
  });
  if (!is_spare) put_back(orbit);
  return is_spare;
}

void Digger::put_back(const Orbit& orbit) {
  for (const Cell cell : orbit.cells()) {
    if (puzzle().givens[cell] == kBlank) give(cell);
  }
}

bool Digger::is_given(const Orbit& orbit) const {
  return std::ranges::all_of(orbit.cells(), [&](Cell cell) { return puzzle().givens[cell] != kBlank; });
}

bool Digger::is_finished_by(solve::Toolbox toolbox) {
  cost_ += prices_.check;
  return deducer_->finishes(toolbox);
}

void Digger::blank(Cell cell) {
  draft_.puzzle.givens[cell] = kBlank;
  deducer_->blank(cell);
  --clue_count_;
}

void Digger::give(Cell cell) {
  draft_.puzzle.givens[cell] = solution()[cell];
  deducer_->give(cell);
  ++clue_count_;
}

bool Digger::is_forced(Cell cell, solve::Toolbox toolbox) {
  cost_ += prices_.glance;
  const solve::Glance glance = deducer_->glance(cell, toolbox);
  if (glance != solve::Glance::Unclear) return glance == solve::Glance::Forced;

  cost_ += prices_.check;
  if (toolbox != solve::Toolbox::Search) return deducer_->derives(cell, toolbox);
  if (!search_) search_ = solve::make_search(*puzzle().geometry);
  const solve::SearchResult found = search_->find_other(puzzle().givens, solution(), cell, budget_);
  cost_ += found.nodes * prices_.guess;
  return found.solutions == 0 && !found.ran_out;
}

}  // namespace gridpress::generate
