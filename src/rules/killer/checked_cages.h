#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/diagnostic.h"
#include "rules/killer/cages.h"

namespace gridpress::killer {

/// A cage as a record states it, before any of it is believed.
struct StatedCage {
  std::int64_t sum = 0;
  std::vector<std::int64_t> cells;
};

/// Adds an error at `place` to `faults` for each thing that is wrong, and the cages are then of no use.
std::vector<Cage> checked_cages(const Geometry& board, std::span<const StatedCage> stated, const Place& place,
                                Diagnostics& faults);

}  // namespace gridpress::killer
