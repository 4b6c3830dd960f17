#pragma once

#include <cstdint>

#include "grid/geometry.h"
#include "logic/technique.h"

// Budgets must not depend on a clock, so work is counted. Each kind of work has a price, which is
// roughly its nanoseconds on a desktop processor.
namespace gridpress::generate {

using Effort = std::int64_t;
inline constexpr Effort kMillisecond = 1'000'000;
inline constexpr Effort kSecond = 1000 * kMillisecond;

struct Prices {
  Effort draft = 0;
  Effort glance = 0;
  Effort check = 0;  ///< Of a removal that no glance settles, apart from its guesses.
  Effort guess = 0;
  Effort singles_grade = 0;

  /// Of grading that climbs the ladder as far as `rating`.
  Effort grade(logic::Rating rating) const;
};

Prices prices_for(const Kind& kind);

}  // namespace gridpress::generate
