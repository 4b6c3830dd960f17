#include "generate/target.h"

#include <algorithm>
#include <array>

#include "generate/variants.h"
#include "grid/variants.h"
#include "logic/levels.h"

namespace gridpress::generate {
namespace {

using logic::Level;
using solve::Toolbox;

/// Sudoku Explainer's levels of chains run on without end; past this they stop being a pastime.
constexpr logic::Rating kHardestUnasked{74};

/// From here up, digging stalls before the counts of 9×9 are reached.
constexpr int kLargeSize = 12;

Range<int> exactly(int clues) { return {clues, clues}; }

Range<int> scaled_from_9x9(Range<int> clues, int cells) {
  return {(clues.low * cells + 80) / 81, clues.high * cells / 81};
}

std::optional<Range<int>> classic_clues(const Kind& kind, Level level) {
  const auto rank = static_cast<int>(level);
  if (kind.size == 4) return exactly(12 - 2 * rank);
  if (kind.size == 6) return level <= Level::Hard ? std::optional(exactly(24 - 4 * rank)) : std::nullopt;

  const int cells = plain_geometry(kind)->cell_count();
  const bool is_large = kind.size >= kLargeSize;
  if (level == Level::Beginner) return scaled_from_9x9({42, 46}, cells);
  if (level == Level::Easy) {
    return is_large ? Range<int>{cells * 47 / 100, (cells - 1) / 2} : scaled_from_9x9({34, 38}, cells);
  }
  if (level == Level::Medium && !is_large) return scaled_from_9x9({26, 32}, cells);
  return std::nullopt;
}

}  // namespace

void choose_method(Target& target, const Kind& kind) {
  const int floor = target.rating.low.tenths;
  const int ceiling = target.rating.high.tenths;
  const bool is_huge = plain_geometry(kind)->cell_count() > kLargeSize * kLargeSize ||
                       search_digs_too_deep(kind, target.rating.high);
  target.climbs = false;
  if (ceiling < 12) {
    target.toolbox = Toolbox::LastCells;
  } else if (ceiling < 15) {
    target.toolbox = Toolbox::BlockSingles;
  } else if (target.tier.high == logic::Tier::NakedSingles) {
    target.toolbox = Toolbox::NakedSingles;
  } else if (target.tier.high == logic::Tier::Singles || (ceiling <= 23 && (!is_huge || ceiling == 23))) {
    target.toolbox = Toolbox::Singles;
  } else if (!is_huge) {
    target.toolbox = Toolbox::Search;
  } else {
    target.toolbox = ceiling < 23   ? Toolbox::BlockSingles
                     : ceiling < 28 ? Toolbox::Singles
                                    : Toolbox::LockedCandidates;
    target.climbs = floor > 10 || ceiling < kAnyRating.high.tenths || target.clues.has_value();
  }
}

std::optional<Target> classic_target(const Kind& kind, Level level) {
  const std::vector<logic::Promise> promises = logic::promises(kind);
  const auto promise = std::ranges::find(promises, level, &logic::Promise::level);
  if (promise == promises.end()) return std::nullopt;

  Target target{.clues = classic_clues(kind, level), .rating = promise->ratings, .tier = promise->tiers};
  target.rating.high = std::min(target.rating.high, kHardestUnasked);
  choose_method(target, kind);
  return target;
}

}  // namespace gridpress::generate
