#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "base/rng.h"
#include "logic/grading/ladder.h"
#include "solve/solver.h"

namespace gridpress::logic {

inline bool agrees_with(const Step& step, const Digits& solution) {
  const auto is_true = [&](Candidate candidate) { return solution[candidate.cell] == candidate.digit; };
  return std::ranges::all_of(step.placements, is_true) && std::ranges::none_of(step.eliminations, is_true);
}

/// The type of a uniqueness pattern, and 0 for any other step.
inline int type_of(const Step& step) {
  const auto* deadly = std::get_if<DeadlyPattern>(&step.evidence);
  return deadly == nullptr ? 0 : static_cast<int>(deadly->escape);
}

inline Steps steps_of(Technique technique, const Board& board) {
  Steps steps = rung_of(technique, board.geometry().kind()).value().find(board);
  std::erase_if(steps, [&](const Step& step) { return step.technique != technique; });
  return steps;
}

/// Removes clues in random order while a short search still proves one solution.
inline Puzzle dug(Puzzle puzzle, Rng& rng, solve::Nodes budget = 50) {
  std::vector<Cell> cells(puzzle.givens.size());
  std::iota(cells.begin(), cells.end(), 0);
  rng.shuffle(cells);
  for (const Cell cell : cells) {
    const Digit digit = std::exchange(puzzle.givens[cell], kBlank);
    if (solve::count_solutions(puzzle, 2, budget) != 1) puzzle.givens[cell] = digit;
  }
  return puzzle;
}

}  // namespace gridpress::logic
