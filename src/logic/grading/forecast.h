#pragma once

#include <cstdint>

#include "grid/puzzle.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// How far a puzzle seems to take a solver.
enum class Forecast : std::uint8_t { UpToChains, PastChains, ToTechnique };

/// A quick guess at whether patterns and chains of single links run out, and the technique then has a step.
/// The grader spends most of its time on finding the shortest chains; this takes all at once.
Forecast forecast(Technique technique, const Puzzle& puzzle, const Digits& solution);

}  // namespace gridpress::logic
