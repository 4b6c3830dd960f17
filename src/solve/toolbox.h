#pragma once

#include <cstdint>

namespace gridpress::solve {

/// The means by which a puzzle may be finished. SeenAtAGlance says what they make of constraints.
enum class Toolbox : std::uint8_t {
  LastCells,         ///< The last cell of a house.
  BlockSingles,      ///< Last cells, and hidden singles in boxes or regions.
  NakedSingles,      ///< Naked singles alone.
  Singles,           ///< Naked singles, and hidden ones in any house.
  LockedCandidates,  ///< Singles, pointing and claiming.
  Search,            ///< Anything that shows the solution to be the only one.
};

}  // namespace gridpress::solve
