#pragma once

#include <cstdint>

#include "grid/geometry.h"
#include "logic/technique.h"

// Budgets must not depend on a clock, so work is counted. Each kind of work has a price, which is
// roughly its nanoseconds on a desktop processor.
namespace gridpress::generate {

using Cost = std::int64_t;
inline constexpr Cost kMillisecond = 1'000'000;
inline constexpr Cost kSecond = 1000 * kMillisecond;

struct Prices {
  Cost draft = 0;
  Cost glance = 0;
  Cost check = 0;  ///< Of a removal that no glance settles, apart from its guesses.
  Cost guess = 0;
  Cost singles_grade = 0;

  /// Of grading that climbs the ladder as far as `rating`.
  Cost grade(logic::Rating rating) const;
};

Prices prices_for(const Kind& kind);

}  // namespace gridpress::generate
