#pragma once

#include <span>
#include <vector>

#include "base/rng.h"
#include "grid/puzzle.h"

// A mark is a constraint whose rule has `may_be_dug`, named by its index in the geometry.
namespace gridpress::generate {

bool has_marks(const Geometry& geometry);

/// In random order, without those that tell nothing as all their cells are given.
std::vector<int> telling_marks(const Puzzle& puzzle, Rng& rng);

/// The puzzle with these of its marks, and with all its other constraints.
Puzzle with_marks(const Puzzle& puzzle, std::span<const int> marks);

}  // namespace gridpress::generate
