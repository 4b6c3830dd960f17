#include "generate/target.h"

#include <algorithm>
#include <vector>

#include "grid/boards.h"
#include "logic/grading/levels.h"
#include "logic/ratings.h"
#include "solve/rule_hooks.h"

namespace gridpress::generate {
namespace {

using logic::Level;
using logic::Tier;
using solve::Toolbox;

/// Longer chains are made only for those who ask for their rating.
constexpr logic::Rating kHardestUnasked = below(logic::kForcingRating);

/// From here up, digging stalls before the counts of 9×9 are reached.
constexpr int kLargeSize = 12;

Range<int> exactly(int clues) { return {clues, clues}; }

Range<int> scaled_from_9x9(Range<int> clues, int cells) {
  return {(clues.low * cells + 80) / 81, clues.high * cells / 81};
}

std::optional<Range<int>> classic_clues(const Kind& kind, Level level) {
  const auto rank = static_cast<int>(level);
  if (kind.size == 4) return exactly(12 - 2 * rank);
  const int cells = plain_geometry(kind)->cell_count();
  if (kind.size < 8) {
    // The counts of 6×6, in proportion.
    return level <= Level::Hard ? std::optional(exactly(((24 - 4 * rank) * cells + 18) / 36)) : std::nullopt;
  }

  const bool is_large = kind.size >= kLargeSize;
  if (level == Level::Beginner) return scaled_from_9x9({42, 46}, cells);
  if (level == Level::Easy) {
    return is_large ? Range<int>{cells * 47 / 100, (cells - 1) / 2} : scaled_from_9x9({34, 38}, cells);
  }
  if (level == Level::Medium && !is_large) return scaled_from_9x9({26, 32}, cells);
  return std::nullopt;
}

std::optional<Range<int>> clues_for(const Kind& kind, Level level) {
  // With constraints, the two gentlest levels part at a third of the cells (logic/grading/levels.cpp).
  static const std::vector<Range<Share>> kBesideConstraints{{{3, 8}, {1, 2}}, {{1, 5}, {1, 3}}};
  const std::vector<Range<Share>>& own = kind.variant->levels.givens;
  if (own.empty() && kind.variant->has_only_houses()) return classic_clues(kind, level);
  const std::vector<Range<Share>>& givens = own.empty() ? kBesideConstraints : own;
  const auto rank = static_cast<std::size_t>(level);
  if (rank >= givens.size()) return std::nullopt;
  const int cells = plain_geometry(kind)->cell_count();
  return Range<int>{givens[rank].low.of(cells), givens[rank].high.of(cells)};
}

int fewest_marks(const Kind& kind, Level level) {
  const std::vector<Share>& marks = kind.variant->levels.marks;
  const auto rank = static_cast<std::size_t>(level);
  return rank < marks.size() ? std::max(marks[rank].of(plain_geometry(kind)->cell_count()), 1) : 1;
}

/// The strongest toolbox that never finishes a puzzle too hard for the target.
Toolbox safe_toolbox(const Target& target) {
  const logic::Rating ceiling = target.rating.high;
  if (ceiling < logic::kBlockSingleRating) return Toolbox::LastCells;
  if (target.tier.high == Tier::NakedSingles) return Toolbox::NakedSingles;
  if (ceiling < logic::kNakedSingleRating) return Toolbox::BlockSingles;
  return ceiling < logic::kClaimingRating || target.tier.high == Tier::Singles ? Toolbox::Singles
                                                                               : Toolbox::LockedCandidates;
}

bool needs_only_singles(const Target& target) {
  const logic::Rating ceiling = target.rating.high;
  return ceiling < logic::kLineSingleRating ||
         (logic::kNakedSingleRating <= ceiling && ceiling < logic::kDirectTripleRating) ||
         target.tier.high <= Tier::Singles;
}

/// The larger a board, the harder its minimal puzzles are.
bool search_often_fits(const Target& target, const Kind& kind) {
  if (plain_geometry(kind)->cell_count() > kLargeSize * kLargeSize) return false;
  const logic::Rating ceiling = target.rating.high;
  if (kind.variant->levels.search_digs_deep &&
      (kind.size > 9 || (kind.size >= 8 && ceiling < logic::kStrongLinksRating))) {
    return false;
  }
  return ceiling >= (kind.size < kLargeSize ? logic::kNakedSingleRating : logic::kStrongLinksRating);
}

}  // namespace

void choose_method(Target& target, const Kind& kind) {
  const std::vector<const Rule*>& rules = kind.variant->rules;
  const logic::Rating ceiling = target.rating.high;
  target.prunes =
      !rules.empty() && ceiling >= logic::kBlockSingleRating &&
      std::ranges::all_of(rules, [](const Rule* rule) { return rule->as<solve::SolvedByNarrowing>(); });
  if (target.prunes) {
    target.toolbox = ceiling < logic::kNakedSingleRating ? Toolbox::BlockSingles : Toolbox::Singles;
    target.climbs = ceiling != logic::kBlockSingleRating && ceiling != logic::kNakedSingleRating;
    return;
  }
  if (!std::ranges::all_of(rules, [](const Rule* rule) { return rule->as<solve::SeenAtAGlance>(); })) {
    // Only the grader knows such a rule. Any stronger toolbox would dig a puzzle that has no need of it.
    target.toolbox = Toolbox::LastCells;
    target.climbs = true;
    return;
  }
  // The toolboxes know only the gentlest uses of a rule.
  if (!rules.empty() && ceiling >= logic::kLineSingleRating) {
    target.toolbox = Toolbox::Search;
    target.climbs = false;
    return;
  }
  const bool searches = !needs_only_singles(target) && search_often_fits(target, kind);
  target.toolbox = searches ? Toolbox::Search : safe_toolbox(target);
  target.climbs = !searches && !needs_only_singles(target);
}

std::optional<Target> level_target(const Kind& kind, Level level) {
  const std::vector<logic::Promise> promises = logic::promises(kind);
  const auto promise = std::ranges::find(promises, level, &logic::Promise::level);
  if (promise == promises.end()) return std::nullopt;
  const auto cap = kind.variant->levels.caps.find(kind.size);
  if (cap != kind.variant->levels.caps.end() && static_cast<int>(level) >= cap->second.level_count)
    return std::nullopt;

  Target target{.clues = clues_for(kind, level), .rating = promise->ratings, .tier = promise->tiers};
  const logic::Rating ceiling =
      target.tier.high < Tier::Chains ? logic::kHardestPatternRating : kHardestUnasked;
  target.rating.high = std::min(target.rating.high, ceiling);
  target.fewest_marks = fewest_marks(kind, level);
  choose_method(target, kind);
  return target;
}

}  // namespace gridpress::generate
