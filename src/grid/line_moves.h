#pragma once

#include "base/rng.h"
#include "grid/variant.h"

namespace gridpress {

/// Draws moves that take the kind's fixed houses onto each other and tear no region or constraint apart.
LineMoves random_line_moves(const Kind& kind, Rng& rng);

// The choices for Variant::move_lines.
LineMoves move_within_bands(const Kind& kind, Rng& rng);
LineMoves move_keeping_diagonals(const Kind& kind, Rng& rng);
LineMoves move_keeping_windows(const Kind& kind, Rng& rng);
LineMoves move_keeping_overlaps(const Kind& kind, Rng& rng);

}  // namespace gridpress
