#include "logic/minutes.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace gridpress::logic {
namespace {

/// Scarcity is summed in whole numbers, so that no machine rounds it differently.
constexpr std::int64_t kScarcityUnit = 1 << 16;

/// A move costs the empty cells divided by one more than the moves open. A hidden single in a block
/// is the easiest to spot, and any other counts as 0.3 of one.
std::int64_t search_cost(const Round& round) {
  const std::int64_t empty_cells = round.filled * (2 * round.empty - round.filled + 1) / 2;
  const int open_tenths = 10 * round.hidden_in_blocks + 3 * (round.filled - round.hidden_in_blocks);
  return kScarcityUnit * empty_cells * 10 / (open_tenths + 10);
}

/// x to the power of n/16, by square roots, which unlike std::pow are exact to the last bit everywhere.
double power_in_sixteenths(double x, int n) {
  double power = 1;
  for (int bit = 8; bit > 0; bit /= 2) {
    x = std::sqrt(x);
    if ((n & bit) != 0) power *= x;
  }
  return power;
}

}  // namespace

Effort effort_of(Sweep sweep, std::span<const Steps> rescues) {
  Effort effort;
  std::int64_t cost = 0;
  bool was_stalled = false;
  while (!sweep.is_solved()) {
    const Round round = sweep.fill_round(Singles::All);
    const bool is_stalled = round.filled == 0;
    cost += search_cost(round);
    if (is_stalled && !was_stalled) {
      ++effort.stalls;
      cost += kScarcityUnit * round.empty;
    }
    was_stalled = is_stalled;
    if (!is_stalled) continue;
    if (rescues.empty()) {
      // Past the ladder, the rest is counted as if one easy move were open at a time.
      cost += kScarcityUnit * round.empty * (round.empty + 1) / 4;
      break;
    }
    sweep.apply(rescues.front());
    rescues = rescues.subspan(1);
  }
  effort.scarcity = static_cast<double>(cost) / static_cast<double>(kScarcityUnit * sweep.digits().size());
  return effort;
}

double estimated_minutes(Rating rating, double scarcity) {
  constexpr double kSeconds = 154;
  const double seconds =
      kSeconds * power_in_sixteenths(rating.tenths / 10.0, 6) * power_in_sixteenths(scarcity, 11);
  return std::round(seconds / 0.6) / 100;
}

}  // namespace gridpress::logic
