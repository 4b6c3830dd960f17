#include "generate/digger.h"

#include <algorithm>
#include <utility>

namespace gridpress::generate {
namespace {

/// Up to 12×12 a removal nearly always takes far fewer guesses. On larger boards many would take
/// for ever, and those that take more than a few leave a puzzle too hard for people.
solve::Nodes removal_budget(const Geometry& geometry) { return geometry.cell_count() <= 144 ? 5000 : 30; }

}  // namespace

void Digger::start(Draft draft) {
  if (draft.puzzle.geometry != draft_.puzzle.geometry) {
    deducer_.reset();
    search_.reset();
  }
  draft_ = std::move(draft);
  clue_count_ = draft_.puzzle.clue_count();
}

bool Digger::try_remove(const Orbit& orbit, solve::Toolbox toolbox) {
  clue_count_ -= orbit.size;
  const bool is_spare = toolbox == solve::Toolbox::Search ? search_spares(orbit.cells())
                                                          : deduction_spares(orbit.cells(), toolbox);
  if (!is_spare) put_back(orbit);
  return is_spare;
}

void Digger::put_back(const Orbit& orbit) {
  for (const Cell cell : orbit.cells()) draft_.puzzle.givens[cell] = draft_.solution[cell];
  clue_count_ += orbit.size;
}

bool Digger::is_given(const Orbit& orbit) const {
  return std::ranges::all_of(orbit.cells(), [&](Cell cell) { return puzzle().givens[cell] != kBlank; });
}

bool Digger::is_finished_by(solve::Toolbox toolbox) {
  effort_ += prices_.check;
  return deducer().finishes(puzzle().givens, toolbox);
}

/// Once the cells are derived, all that followed from them before follows again.
bool Digger::deduction_spares(std::span<const Cell> cells, solve::Toolbox toolbox) {
  for (const Cell cell : cells) draft_.puzzle.givens[cell] = kBlank;
  effort_ += prices_.check;
  return deducer().derives(puzzle().givens, cells, toolbox);
}

/// Any new solution differs in the cell that was blanked last, which makes for a much smaller search.
bool Digger::search_spares(std::span<const Cell> cells) {
  return std::ranges::all_of(cells, [&](Cell cell) {
    draft_.puzzle.givens[cell] = kBlank;
    const solve::Tally tally =
        search().find_other(puzzle().givens, solution(), cell, removal_budget(*puzzle().geometry));
    effort_ += prices_.check + tally.nodes * prices_.guess;
    return tally.solutions == 0 && !tally.ran_out;
  });
}

solve::Deducer& Digger::deducer() {
  if (!deducer_) deducer_ = solve::make_deducer(*puzzle().geometry);
  return *deducer_;
}

solve::Search& Digger::search() {
  if (!search_) search_ = solve::make_search(*puzzle().geometry);
  return *search_;
}

}  // namespace gridpress::generate
