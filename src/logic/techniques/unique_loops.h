#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::logic {

/// Only if each of its rules does, and all its peers share a house or a constraint.
bool allows_unique_loops(const Variant& variant);

Steps find_unique_loops(const Board& board);

}  // namespace gridpress::logic
