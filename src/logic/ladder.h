#pragma once

#include <optional>
#include <span>

#include "base/range.h"
#include "logic/board.h"
#include "logic/step.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// A technique is a pure function: every step of its kind that the position offers, each with its
/// rating and at least one effect. Where ratings differ, all but the lowest may be left out. Related
/// techniques share one function, and tell their steps apart by `Step::technique`.
using Finder = Steps (*)(const Board& board);

/// One row of the ladder.
struct Rung {
  Technique technique{};
  Range<Rating> ratings;
  Tier tier{};
  Finder find = nullptr;  ///< Null for a trial, which needs the solution.
};

/// Every technique, in the order in which they are tried.
std::span<const Rung> ladder();
const Rung& rung_of(Technique technique);

/// False where no puzzle of this kind can have the technique as its hardest step: a swordfish on
/// 4×4, a cage technique without cages.
bool can_occur(Technique technique, const Kind& kind);

/// The first of the easiest steps; nothing on a solved board or past the ladder. The position must
/// have exactly one solution.
std::optional<Step> easiest_step(const Board& board);

/// The same, but past the ladder a trial. The board must not be solved yet.
Step easiest_step(const Board& board, const Digits& solution);

/// The steps that take `Board(puzzle)` to its only solution. The first of the hardest among them gives
/// the rating and technique of the puzzle's grade.
Steps solution_path(const Puzzle& puzzle, const Digits& solution);

}  // namespace gridpress::logic
