#pragma once

#include <vector>

#include "logic/evidence.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// One deduction, as data.
struct Step {
  Technique technique = kTrial;
  Rating rating{};
  std::vector<Candidate> placements{};
  std::vector<Candidate> eliminations{};
  Evidence evidence{};
};

using Steps = std::vector<Step>;

/// The cells of the step's pattern, some perhaps twice. A chain has links instead.
std::vector<Cell> pattern_cells(const Step& step);
/// The digits that the pattern is about, or for a single or a chain those of its result.
DigitSet pattern_digits(const Step& step);

}  // namespace gridpress::logic
