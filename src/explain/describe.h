#pragma once

#include <string>

#include "explain/wording.h"
#include "logic/board/board.h"
#include "logic/step.h"

// A step in whole sentences.
namespace gridpress::explain {

/// Why the step holds. `board` is the position before it.
std::string reasoning(const Wording& wording, const logic::Board& board, const logic::Step& step);
/// What the step places or removes.
std::string conclusion(const Wording& wording, const logic::Step& step);
/// The reasoning, then the conclusion.
std::string describe(const Wording& wording, const logic::Board& board, const logic::Step& step);
/// How these texts and the nudges name cells and houses.
std::string notation(const Wording& wording);

}  // namespace gridpress::explain
