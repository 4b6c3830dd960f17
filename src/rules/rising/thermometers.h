#pragma once

#include <vector>

#include "base/rng.h"
#include "grid/geometry.h"

namespace gridpress::rising {

/// Paths along which the solution rises, on about half of the cells. They share no cell, never cross, and
/// never turn by more than a right angle.
std::vector<std::vector<Cell>> random_thermometers(const Geometry& board, const Digits& solution, Rng& rng);

}  // namespace gridpress::rising
