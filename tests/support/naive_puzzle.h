#pragma once

#include "formats/record/checked_geometry.h"
#include "grid/boards.h"
#include "grid/puzzle.h"
#include "rules/killer/cages.h"
#include "support/naive_solver.h"

namespace gridpress::testing {

/// Spells out one of the product's puzzles for the naive solver.
inline NaivePuzzle naive(const Puzzle& puzzle) {
  NaivePuzzle result{.line = to_line(puzzle.givens),
                     .size = puzzle.kind().size,
                     .boxes = std::string(name_of(puzzle.kind().boxes)),
                     .variant = std::string(puzzle.kind().variant->name),
                     .regions = formats::region_letters(*puzzle.geometry)};
  for (const killer::Cage& cage : killer::cages_of(*puzzle.geometry)) {
    result.cages.push_back({cage.value, {cage.cells.begin(), cage.cells.end()}});
  }
  for (const auto& [rule, value, cells] : data_of(*puzzle.geometry).constraints) {
    if (rule != &killer::cage_rule())
      result.constraints.push_back({std::string(rule->name()), {cells.begin(), cells.end()}, value});
  }
  return result;
}

}  // namespace gridpress::testing
