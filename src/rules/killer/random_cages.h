#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "base/rng.h"
#include "rules/killer/cages.h"

namespace gridpress::killer {

/// Larger cages sprawl, and their sums say too little to be of use.
inline constexpr int kLargestCage = 5;

/// How often to aim at a cage of two cells, of three, and so on.
using CageMix = std::array<int, kLargestCage - 1>;
inline constexpr CageMix kGentleMix{56, 34, 10, 0};

/// Covers a full grid with connected cages of two cells or more in which no digit repeats.
/// None if a cell was left over that no cage could take.
std::vector<Cage> random_cages(const Geometry& board, const Digits& solution, const CageMix& mix, Rng& rng);

/// For each two cages that touch, a cell of either.
std::vector<std::pair<Cell, Cell>> shuffled_borders(const Geometry& killer, Rng& rng);

/// The geometry's constraints, with the cages of `a` and `b` made one. Nothing if that would be too large or
/// repeat a digit.
std::optional<std::vector<Cage>> with_cages_joined(const Geometry& killer, const Digits& solution, Cell a,
                                                   Cell b);

}  // namespace gridpress::killer
