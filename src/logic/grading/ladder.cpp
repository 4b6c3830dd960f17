#include "logic/grading/ladder.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "grid/boards.h"
#include "logic/ratings.h"
#include "logic/techniques/aligned.h"
#include "logic/techniques/bug.h"
#include "logic/techniques/chains.h"
#include "logic/techniques/fish.h"
#include "logic/techniques/forcing.h"
#include "logic/techniques/locked.h"
#include "logic/techniques/narrowing.h"
#include "logic/techniques/singles.h"
#include "logic/techniques/strong_links.h"
#include "logic/techniques/subsets.h"
#include "logic/techniques/unique_loops.h"
#include "logic/techniques/wings.h"

namespace gridpress::logic {
namespace {

constexpr Range<Rating> kTrialRatings{kChainRating, {90}};

// clang-format off
constexpr Rung kCommonRungs[] = {
    {kLastCell,               {{10}, {10}},  Tier::NakedSingles,     find_last_cells, 4},
    {kHiddenSingle,           {{12}, {15}},  Tier::Singles,          find_hidden_singles, 4},
    {kDirectPointing,         {{17}, {17}},  Tier::LockedCandidates, find_direct_locked_candidates},
    {kDirectClaiming,         {{19}, {19}},  Tier::LockedCandidates, find_direct_locked_candidates},
    {kDirectHiddenPair,       {{20}, {20}},  Tier::Subsets,          find_direct_hidden_pairs},
    {kNakedSingle,            {{23}, {23}},  Tier::NakedSingles,     find_naked_singles},
    {kDirectHiddenTriple,     {{25}, {25}},  Tier::Subsets,          find_direct_hidden_triples},
    {kPointing,               {{26}, {26}},  Tier::LockedCandidates, find_locked_candidates},
    {kClaiming,               {{28}, {28}},  Tier::LockedCandidates, find_locked_candidates},
    {kPincer,                 {{29}, {29}},  Tier::LockedCandidates, find_pincers},
    {kNakedPair,              {{30}, {30}},  Tier::Subsets,          find_naked_pairs},
    {kXWing,                  {{32}, {32}},  Tier::Patterns,         find_x_wings},
    {kHiddenPair,             {{34}, {34}},  Tier::Subsets,          find_hidden_pairs},
    {kNakedTriple,            {{36}, {36}},  Tier::Subsets,          find_naked_triples, 6},
    {kSwordfish,              {{38}, {38}},  Tier::Patterns,         find_swordfish, 6},
    {kHiddenTriple,           {{40}, {40}},  Tier::Subsets,          find_hidden_triples, 7},
    {kSkyscraper,             {{40}, {40}},  Tier::Patterns,         find_two_strong_links},
    {kKite,                   {{41}, {41}},  Tier::Patterns,         find_two_strong_links},
    {kTurbotFish,             {{41}, {42}},  Tier::Patterns,         find_two_strong_links},
    {kEmptyRectangle,         {{43}, {43}},  Tier::Patterns,         find_two_strong_links},
    {kXyWing,                 {{42}, {42}},  Tier::Patterns,         find_xy_wings},
    {kXyzWing,                {{44}, {44}},  Tier::Patterns,         find_xyz_wings},
    {kUniqueRectangle,        {{45}, {48}},  Tier::Patterns,         find_unique_loops},
    {kUniqueLoop,             {{46}, {53}},  Tier::Patterns,         find_unique_loops},
    {kNakedQuad,              {{50}, {50}},  Tier::Subsets,          find_naked_quads, 8},
    {kJellyfish,              {{52}, {52}},  Tier::Patterns,         find_jellyfish, 8},
    {kHiddenQuad,             {{54}, {54}},  Tier::Subsets,          find_hidden_quads, 9},
    {kThreeStrongLinks,       {{54}, {57}},  Tier::Patterns,         find_three_strong_links},
    {kWxyzWing,               {{55}, {56}},  Tier::Patterns,         find_wxyz_wings},
    {kBug,                    {{56}, {61}},  Tier::Patterns,         find_bugs},
    {kFourStrongLinks,        {{58}, {61}},  Tier::Patterns,         find_four_strong_links},
    {kVwxyzWing,              {{62}, {64}},  Tier::Patterns,         find_vwxyz_wings},
    {kAlignedPairExclusion,   {{62}, {62}},  Tier::Patterns,         find_aligned_pairs},
    {kXCycle,                 {{65}, {75}},  Tier::Chains,           find_chains},
    {kYCycle,                 {{65}, {75}},  Tier::Chains,           find_chains},
    {kXChain,                 {{66}, {76}},  Tier::Chains,           find_chains},
    {kYChain,                 {{70}, {80}},  Tier::Chains,           find_chains},
    {kMixedCycle,             {{70}, {80}},  Tier::Chains,           find_chains},
    {kMixedChain,             {{70}, {80}},  Tier::Chains,           find_chains},
    {kAlignedTripleExclusion, {{75}, {75}},  Tier::Chains,           find_aligned_triples},
    {kNishio,                 {{75}, {85}},  Tier::Chains,           find_nishio},
    {kCellForcingChains,      {{80}, {95}},  Tier::Chains,           find_forcing_chains},
    {kRegionForcingChains,    {{80}, {95}},  Tier::Chains,           find_forcing_chains},
    {kDynamicForcingChains,   {{85}, {105}}, Tier::Chains,           find_dynamic_chains},
    {kTrial,                  kTrialRatings, Tier::Beyond,           nullptr},
};
// clang-format on

std::vector<Rung> merged_rungs(std::span<const Rule* const> rules) {
  std::vector<RuleRung> added;
  for (const Rule* rule : rules) {
    for (const RuleRung& row : rungs_of(*rule)) {
      // Kindred rules bring the same rows.
      const auto is_same = [&](const RuleRung& old) {
        return old.rung.find == row.rung.find && old.rung.technique == row.rung.technique;
      };
      if (std::ranges::none_of(added, is_same)) added.push_back(row);
    }
  }
  std::ranges::stable_sort(added, {}, [](const RuleRung& row) { return row.rung.ratings.low; });
  std::vector<Rung> rungs;
  for (const Rung& common : kCommonRungs) {
    rungs.push_back(common);
    for (const RuleRung& row : added) {
      if (row.after == common.technique) rungs.push_back(row.rung);
    }
  }
  if (rungs.size() != std::size(kCommonRungs) + added.size())
    throw std::logic_error("a rule's row of the ladder follows no common technique");
  return rungs;
}

bool has_only_small_boxes_and_lines(const Kind& kind) {
  if (std::ssize(plain_geometry(kind)->houses()) != 3 * kind.size) return false;
  const BoxShape box = box_shape(kind);
  return std::max(box.rows, box.columns) <= 3;
}

/// Two houses that share several cells, which rows and columns never do.
bool needs_overlaps(Technique technique) {
  constexpr std::array kOnOverlaps{kDirectPointing, kDirectClaiming, kPointing,
                                   kClaiming,       kTurbotFish,     kEmptyRectangle};
  return std::ranges::count(kOnOverlaps, technique) > 0;
}

bool finds_only(Finder find, Singles singles) {
  if (find == find_hidden_singles) return singles == Singles::Hidden || singles == Singles::All;
  return find == find_last_cells || (find == find_naked_singles && singles >= Singles::Naked);
}

/// Keeps the steps of the lowest rating, and of those the technique that comes first.
void keep_easiest(Steps& steps) {
  const auto difficulty = [](const Step& step) { return std::pair{step.rating, step.technique}; };
  const auto easiest = difficulty(*std::ranges::min_element(steps, {}, difficulty));
  std::erase_if(steps, [&](const Step& step) { return difficulty(step) != easiest; });
}

}  // namespace

std::vector<RuleRung> rungs_of(const Rule& rule) {
  const auto* own = rule.as<BringsTechniques>();
  if (own == nullptr) return narrowing_rungs(rule);
  const std::span<const RuleRung> rows = own->rungs();
  return {rows.begin(), rows.end()};
}

std::span<const Rung> ladder(const Kind& kind) {
  const std::vector<const Rule*>& rules = kind.variant->rules;
  if (rules.empty()) return kCommonRungs;
  // Each thread merges its own, so that no step waits for a lock.
  thread_local std::map<std::vector<const Rule*>, std::vector<Rung>> merged;
  std::vector<Rung>& rungs = merged[rules];
  if (rungs.empty()) rungs = merged_rungs(rules);
  return rungs;
}

std::optional<Rung> rung_of(Technique technique, const Kind& kind) {
  std::optional<Rung> merged;
  for (const Rung& rung : ladder(kind)) {
    if (rung.technique != technique) continue;
    if (!merged) merged = rung;
    merged->ratings.high = rung.ratings.high;
  }
  return merged;
}

Tier tier_of(const Step& step, const Kind& kind) {
  for (const Rung& rung : ladder(kind)) {
    if (rung.technique == step.technique && rung.ratings.contains(step.rating)) return rung.tier;
  }
  return rung_of(step.technique, kind).value().tier;
}

bool singles_come_first(const Kind& kind) {
  for (const Rung& rung : ladder(kind)) {
    if (rung.ratings.low > kLineSingleRating) break;
    if (rung.technique != kLastCell && rung.technique != kHiddenSingle) return false;
  }
  return true;
}

bool assumes_one_solution(Technique technique) {
  return technique == kUniqueRectangle || technique == kUniqueLoop || technique == kBug;
}

bool can_occur(Technique technique, const Kind& kind) {
  const std::optional<Rung> rung = rung_of(technique, kind);
  if (!rung) return false;
  const Variant& variant = *kind.variant;
  if (technique == kPincer) return !variant.peer_steps.empty();
  if (variant.blocks == Blocks::None && variant.extra_houses.empty() && needs_overlaps(technique))
    return false;
  if (!variant.has_only_houses()) {
    return technique != kBug && (!assumes_one_solution(technique) || allows_unique_loops(variant));
  }
  // With three boxes to a band at most, a direct pointing finds the same single.
  if (technique == kDirectClaiming && has_only_small_boxes_and_lines(kind)) return false;
  return kind.size >= rung->least_size;
}

/// A search for chains follows each candidate's consequences, which are at most all the others.
bool StepFinder::can_afford_chains(const Board& board) {
  std::int64_t candidates = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell) candidates += board.candidates(cell).size();
  nodes_left_ -= candidates * candidates;
  return nodes_left_ >= 0;
}

Rating StepFinder::trial_rating() const { return nodes_left_ < 0 ? kTrialRatings.low : kTrialRatings.high; }

Steps StepFinder::easiest_steps(const Board& board, std::optional<Singles> spent) {
  Finder tried = nullptr;
  for (const Rung& rung : ladder(board.geometry().kind())) {
    if (rung.find == tried || rung.ratings.low > ceiling || rung.tier > top_tier) continue;
    if (spent && finds_only(rung.find, *spent)) continue;
    if (rung.tier == Tier::Chains && !can_afford_chains(board)) break;
    tried = rung.find;
    Steps steps = rung.find(board);
    if (steps.empty()) continue;
    keep_easiest(steps);
    if (steps.front().rating > ceiling) break;
    return steps;
  }
  return {};
}

}  // namespace gridpress::logic
