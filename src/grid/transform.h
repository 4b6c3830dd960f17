#pragma once

#include <array>
#include <vector>

#include "base/rng.h"
#include "grid/puzzle.h"

namespace gridpress {

/// A move that keeps a puzzle's rules, and so its logic: cells change places and digits change names.
struct Transform {
  std::vector<Cell> target;                 ///< Where each cell goes.
  std::array<Digit, kMaxSize + 1> label{};  ///< What each digit becomes; a blank stays blank.
};

/// Draws one of the moves that the geometry allows. A classic grid has millions or more; one whose
/// rules pin both the digits and the lines has at most eight.
Transform random_transform(const Geometry& geometry, Rng& rng);

/// For givens and solutions alike.
Digits transformed(const Digits& digits, const Transform& transform);

/// Regions and constraints move with their cells.
Puzzle transformed(const Puzzle& puzzle, const Transform& transform);

}  // namespace gridpress
