#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/rng.h"
#include "grid/geometry.h"

namespace gridpress::generate {

/// How often to aim at a cage of two cells, of three, and so on.
using CageMix = std::array<int, 5>;

/// Covers a full grid with connected cages of two cells or more in which no digit repeats.
/// Nothing if a cell was left over that no cage could take.
std::optional<std::vector<Cage>> random_cages(const Geometry& board, const Digits& solution,
                                              const CageMix& mix, Rng& rng);

}  // namespace gridpress::generate
