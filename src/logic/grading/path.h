#pragma once

#include <optional>

#include "grid/puzzle.h"
#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

/// The first of the easiest steps; nothing on a solved board or past the ladder. The position must
/// have exactly one solution.
std::optional<Step> easiest_step(const Board& board);

/// The same, but past the ladder a trial. The board must not be solved yet.
Step easiest_step(const Board& board, const Digits& solution);

/// The steps that take `Board(puzzle)` to its only solution, the easiest first at every turn.
Steps solution_path(const Puzzle& puzzle, const Digits& solution);

/// The step of a path that gives the puzzle its grade. The path must not be empty.
const Step& hardest_step(const Steps& path);

}  // namespace gridpress::logic
