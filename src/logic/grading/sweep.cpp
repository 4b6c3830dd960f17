#include "logic/grading/sweep.h"

namespace gridpress::logic {

Sweep::Sweep(const Puzzle& puzzle) : cell_count_(puzzle.geometry->cell_count()) {
  if (bands::has_bands(*puzzle.geometry)) {
    grid_.emplace<bands::BandGrid>(puzzle.givens);
  } else {
    grid_.emplace<GeneralSweep>(puzzle);
  }
}

Digits Sweep::digits() const {
  return std::visit([](const auto& grid) { return grid.digits(); }, grid_);
}

int Sweep::empty_count() const {
  return std::visit([](const auto& grid) { return grid.empty_count(); }, grid_);
}

Round Sweep::fill_round(Singles singles) {
  return std::visit([&](auto& grid) { return grid.fill_round(singles); }, grid_);
}

bool Sweep::finish(Singles singles) {
  return std::visit([&](auto& grid) { return grid.finish(singles); }, grid_);
}

void Sweep::apply(const Steps& steps) {
  const auto apply_to = [&](auto& grid) {
    for (const Step& step : steps) {
      for (const Candidate gone : step.eliminations) grid.strike(gone.cell, gone.digit);
      for (const Candidate placed : step.placements) grid.place(placed.cell, placed.digit);
    }
  };
  std::visit(apply_to, grid_);
}

}  // namespace gridpress::logic
