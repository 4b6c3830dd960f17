#pragma once

#include <cstdint>
#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::explain {

/// Techniques whose steps are told, and drawn, in the same way.
enum class Family : std::uint8_t {
  LastCell,
  HiddenSingle,
  NakedSingle,
  Locked,
  NakedSubset,
  HiddenSubset,
  Fish,
  StrongLinks,
  HingedWing,
  LargeWing,
  Rectangle,
  Bug,
  AlignedPair,
  Cycle,
  Chain,
  Forcing,
  Cage,
  HouseSum,
  Trial,
};

Family family_of(logic::Technique technique);

/// A wing's hinge and tips, in rising order.
std::vector<Cell> wing_cells(const logic::Step& step);

/// Whether the step is a single that the placed digits alone explain, without any candidates.
bool is_plain_to_see(const logic::Board& board, const logic::Step& step);

}  // namespace gridpress::explain
