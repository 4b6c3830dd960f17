#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::calcudoku {

/// One line, or two side by side, have a known total, so what the other cages can bring to it limits the sum
/// of each cage's cells there. The others bring a known sum if `is_exact`, and else one of several.
logic::Steps find_line_totals(const logic::Board& board, int line_count, bool is_exact, logic::Rating rating);

}  // namespace gridpress::calcudoku
