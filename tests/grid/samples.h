#pragma once

#include <string>
#include <vector>

#include "base/rng.h"
#include "formats/record/checked_geometry.h"
#include "grid/boards.h"
#include "grid/puzzle.h"
#include "support/naive_puzzle.h"
#include "support/variants.h"

namespace gridpress::testing {

inline const std::string kSixRegions =
    "AAAABB"
    "ACCABB"
    "CCDDBB"
    "CCDDDD"
    "EEEFFF"
    "EEEFFF";

/// A complete grid of the geometry.
inline Puzzle complete_grid(const GeometryPtr& geometry) {
  const Puzzle empty{geometry, Digits(geometry->cell_count())};
  return {geometry, from_line(naive_solutions(naive(empty), 1).at(0))};
}

/// A complete grid under cages of two cells side by side.
inline Puzzle domino_killer(const Kind& kind) {
  Digits digits = complete_grid(plain_geometry(kind)).givens;
  std::vector<CageSketch> cages;
  for (Cell cell = 0; cell + 1U < digits.size(); ++cell) {
    if (cell % kind.size % 2 != 0 || cell % kind.size == kind.size - 1) continue;
    cages.push_back({digits[cell] + digits[cell + 1], {cell, static_cast<Cell>(cell + 1)}});
  }
  return {killer_geometry(kind, cages), digits};
}

/// A complete grid of each variant, with square, wide and tall boxes among them.
inline const std::vector<Puzzle>& complete_grids() {
  static const std::vector<Puzzle> grids = [] {
    std::vector<Puzzle> made;
    for (const Kind kind : {Kind{6}, Kind{6, Boxes::Tall}, Kind{9}, Kind{16}, Kind{6, Boxes::Tall, kX},
                            Kind{8, Boxes::Wide, kX}, Kind{9, Boxes::Wide, kX}, Kind{12, Boxes::Wide, kX},
                            Kind{9, Boxes::Wide, kWindoku}, Kind{9, Boxes::Wide, kSamurai}}) {
      made.push_back(complete_grid(plain_geometry(kind)));
    }
    made.push_back(
        complete_grid(formats::checked_geometry({{6, Boxes::Wide, kJigsaw}, kSixRegions, {}}, {})));
    made.push_back(domino_killer({6, Boxes::Tall}));
    made.push_back(domino_killer({9}));
    return made;
  }();
  return grids;
}

inline Puzzle with_blanks(Puzzle puzzle, int percent, Rng& rng) {
  for (Digit& digit : puzzle.givens) digit = rng.below(100) < percent ? kBlank : digit;
  return puzzle;
}

inline std::string kind_name(const Kind& kind) {
  return std::string(kind.variant->name) + ' ' + std::to_string(kind.size) + ' ' +
         std::string(name_of(kind.boxes));
}

}  // namespace gridpress::testing
