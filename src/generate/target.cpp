#include "generate/target.h"

#include <algorithm>

#include "generate/variants.h"
#include "grid/variants.h"
#include "logic/grading/levels.h"

namespace gridpress::generate {
namespace {

using logic::Level;
using logic::Tier;
using solve::Toolbox;

constexpr logic::Rating kHardestPattern{64};
/// Longer chains are made only for those who ask for their rating.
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

/// The strongest toolbox that never finishes a puzzle too hard for the target.
Toolbox safe_toolbox(const Target& target) {
  const int ceiling = target.rating.high.tenths;
  if (ceiling < 12) return Toolbox::LastCells;
  if (target.tier.high == Tier::NakedSingles) return Toolbox::NakedSingles;
  if (ceiling < 23) return Toolbox::BlockSingles;
  return ceiling < 28 || target.tier.high == Tier::Singles ? Toolbox::Singles : Toolbox::LockedCandidates;
}

bool needs_only_singles(const Target& target) {
  const int ceiling = target.rating.high.tenths;
  return ceiling < 15 || (23 <= ceiling && ceiling < 25) || target.tier.high <= Tier::Singles;
}

/// The larger a board, the harder its minimal puzzles are.
bool search_often_fits(const Target& target, const Kind& kind) {
  if (plain_geometry(kind)->cell_count() > kLargeSize * kLargeSize) return false;
  const int ceiling = target.rating.high.tenths;
  return ceiling >= (kind.size < kLargeSize ? 23 : 40) && !search_digs_too_deep(kind, target.rating.high);
}

}  // namespace

void choose_method(Target& target, const Kind& kind) {
  // The toolboxes know only the gentlest uses of sums.
  if (has_cages(kind) && target.rating.high.tenths >= 15) {
    target.toolbox = Toolbox::Search;
    target.climbs = false;
    return;
  }
  const bool searches = !needs_only_singles(target) && search_often_fits(target, kind);
  target.toolbox = searches ? Toolbox::Search : safe_toolbox(target);
  target.climbs = !searches && !needs_only_singles(target);
}

std::optional<Target> classic_target(const Kind& kind, Level level) {
  const std::vector<logic::Promise> promises = logic::promises(kind);
  const auto promise = std::ranges::find(promises, level, &logic::Promise::level);
  if (promise == promises.end()) return std::nullopt;

  Target target{.clues = classic_clues(kind, level), .rating = promise->ratings, .tier = promise->tiers};
  const logic::Rating ceiling = target.tier.high < Tier::Chains ? kHardestPattern : kHardestUnasked;
  target.rating.high = std::min(target.rating.high, ceiling);
  choose_method(target, kind);
  return target;
}

}  // namespace gridpress::generate
