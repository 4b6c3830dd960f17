#pragma once

#include <cstdint>
#include <vector>

#include "grid/puzzle.h"

namespace gridpress {

/// A hash for each cell that says what the cell is to the puzzle, and not where it lies or what its
/// digit is called. A move that keeps the rules takes each cell to one of the same colour.
using Colours = std::vector<std::uint64_t>;

/// From each cell's own facts: whether it is given, and the values of its constraints.
Colours first_colours(const Puzzle& puzzle);

/// Mixes into each colour those of the cell's houses, its constraints, its peer pairs and the other givens of
/// its digit.
void refine(const Puzzle& puzzle, Colours& colours);

/// A hash of the colours in any order.
std::uint64_t blend(const Colours& colours);

}  // namespace gridpress
