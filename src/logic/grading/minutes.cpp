#include "logic/grading/minutes.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace gridpress::logic {
namespace {

/// Scarcity is summed in whole numbers, so that no machine rounds it differently.
constexpr std::int64_t kScarcityUnit = 1 << 16;

/// The board that the model was measured on.
constexpr std::int64_t kGridCells = 81;

/// A move costs the empty cells divided by one more than the moves open in a grid's worth of `area`.
/// A hidden single in a block is the easiest to spot, and any other counts as 0.3 of one.
std::int64_t search_cost(const Round& round, std::int64_t area) {
  const std::int64_t empty_cells = round.filled * (2 * round.empty - round.filled + 1) / 2;
  const int open_tenths = 10 * round.hidden_in_blocks + 3 * (round.filled - round.hidden_in_blocks);
  return kScarcityUnit * empty_cells * 10 * area / (open_tenths * kGridCells + 10 * area);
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

SolvingEffort effort_of(Sweep sweep, std::span<const Steps> rescues, bool is_timed_by_area) {
  const std::int64_t cells = sweep.cell_count();
  const std::int64_t area = std::max(cells, kGridCells);
  SolvingEffort effort{.grids = static_cast<double>(area) / kGridCells};
  std::int64_t cost = 0;
  int empty_at_stall = 0;
  while (!sweep.is_solved()) {
    const Round round = sweep.fill_round(Singles::All);
    cost += search_cost(round, area);
    if (round.filled > 0) continue;
    // A stall costs one search with no move open, however many steps it takes to end it.
    if (std::exchange(empty_at_stall, round.empty) != round.empty) cost += kScarcityUnit * round.empty;
    effort.has_stalled = true;
    if (rescues.empty()) {
      // Past the ladder, the rest is counted as if one easy move were open at a time.
      cost += kScarcityUnit * round.empty * (round.empty + 1) / 4;
      break;
    }
    sweep.apply(rescues.front());
    rescues = rescues.subspan(1);
  }
  effort.scarcity = static_cast<double>(cost) / static_cast<double>(kScarcityUnit * cells) / effort.grids;
  if (is_timed_by_area) effort.grids = static_cast<double>(cells) / kGridCells;
  return effort;
}

double estimated_minutes(Rating rating, const SolvingEffort& effort) {
  constexpr double kSeconds = 137;
  const double seconds =
      kSeconds * power_in_sixteenths(rating.tenths / 10.0, 6) * power_in_sixteenths(effort.scarcity, 11);
  return std::round(effort.grids * seconds / 0.6) / 100;
}

}  // namespace gridpress::logic
