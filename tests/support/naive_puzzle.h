#pragma once

#include "grid/checked_geometry.h"
#include "grid/puzzle.h"
#include "support/naive_solver.h"

namespace gridpress::testing {

/// Spells out one of the product's puzzles for the naive solver.
inline NaivePuzzle naive(const Puzzle& puzzle) {
  NaivePuzzle result{.line = to_line(puzzle.givens),
                     .size = puzzle.kind().size,
                     .boxes = std::string(name_of(puzzle.kind().boxes)),
                     .variant = std::string(name_of(puzzle.kind().variant)),
                     .regions = region_letters(*puzzle.geometry)};
  for (const Cage& cage : puzzle.geometry->cages()) {
    result.cages.push_back({cage.sum, {cage.cells.begin(), cage.cells.end()}});
  }
  return result;
}

}  // namespace gridpress::testing
