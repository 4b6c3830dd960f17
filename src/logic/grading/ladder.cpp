#include "logic/grading/ladder.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grid/boards.h"
#include "logic/cages.h"
#include "logic/techniques/techniques.h"

namespace gridpress::logic {
namespace {

using enum Technique;

// clang-format off
constexpr Rung kLadder[] = {
    {LastCell,               {{10}, {10}},  Tier::NakedSingles,     find_last_cells, 4},
    {CageCombination,        {{11}, {11}},  Tier::Singles,          find_last_cells_of_cages},
    {CageCombination,        {{12}, {12}},  Tier::Singles,          find_cages_with_one_combination},
    {HiddenSingle,           {{12}, {15}},  Tier::Singles,          find_hidden_singles, 4},
    {CageCombination,        {{16}, {16}},  Tier::Singles,          find_cages_with_several_combinations},
    {DirectPointing,         {{17}, {17}},  Tier::LockedCandidates, find_direct_locked_candidates},
    {InniesAndOuties,        {{18}, {18}},  Tier::Singles,          find_single_leftovers_of_a_house},
    {DirectClaiming,         {{19}, {19}},  Tier::LockedCandidates, find_direct_locked_candidates},
    {DirectHiddenPair,       {{20}, {20}},  Tier::Subsets,          find_direct_hidden_pairs},
    {InniesAndOuties,        {{22}, {22}},  Tier::Singles,          find_single_leftovers_of_houses},
    {NakedSingle,            {{23}, {23}},  Tier::NakedSingles,     find_naked_singles},
    {CageCombination,        {{23}, {23}},  Tier::Singles,          find_small_cage_fits},
    {DirectHiddenTriple,     {{25}, {25}},  Tier::Subsets,          find_direct_hidden_triples},
    {Pointing,               {{26}, {26}},  Tier::LockedCandidates, find_locked_candidates},
    {CageCombination,        {{27}, {27}},  Tier::LockedCandidates, find_digits_locked_in_cages},
    {Claiming,               {{28}, {28}},  Tier::LockedCandidates, find_locked_candidates},
    {NakedPair,              {{30}, {30}},  Tier::Subsets,          find_naked_pairs},
    {CageCombination,        {{31}, {31}},  Tier::Subsets,          find_large_cage_fits},
    {XWing,                  {{32}, {32}},  Tier::Patterns,         find_x_wings},
    {InniesAndOuties,        {{33}, {33}},  Tier::Subsets,          find_small_leftovers_of_a_house},
    {HiddenPair,             {{34}, {34}},  Tier::Subsets,          find_hidden_pairs},
    {CageCombination,        {{35}, {35}},  Tier::Subsets,          find_cages_that_houses_need},
    {NakedTriple,            {{36}, {36}},  Tier::Subsets,          find_naked_triples, 6},
    {Swordfish,              {{38}, {38}},  Tier::Patterns,         find_swordfish, 6},
    {HiddenTriple,           {{40}, {40}},  Tier::Subsets,          find_hidden_triples, 7},
    {Skyscraper,             {{40}, {40}},  Tier::Patterns,         find_two_strong_links},
    {Kite,                   {{41}, {41}},  Tier::Patterns,         find_two_strong_links},
    {TurbotFish,             {{41}, {42}},  Tier::Patterns,         find_two_strong_links},
    {EmptyRectangle,         {{43}, {43}},  Tier::Patterns,         find_two_strong_links},
    {InniesAndOuties,        {{42}, {42}},  Tier::Patterns,         find_small_leftovers_of_houses},
    {XyWing,                 {{42}, {42}},  Tier::Patterns,         find_xy_wings},
    {XyzWing,                {{44}, {44}},  Tier::Patterns,         find_xyz_wings},
    {UniqueRectangle,        {{45}, {48}},  Tier::Patterns,         find_unique_loops},
    {UniqueLoop,             {{46}, {53}},  Tier::Patterns,         find_unique_loops},
    {InniesAndOuties,        {{49}, {49}},  Tier::Patterns,         find_large_leftovers_of_a_house},
    {NakedQuad,              {{50}, {50}},  Tier::Subsets,          find_naked_quads, 8},
    {Jellyfish,              {{52}, {52}},  Tier::Patterns,         find_jellyfish, 8},
    {InniesAndOuties,        {{53}, {53}},  Tier::Patterns,         find_large_leftovers_of_houses},
    {HiddenQuad,             {{54}, {54}},  Tier::Subsets,          find_hidden_quads, 9},
    {ThreeStrongLinks,       {{54}, {57}},  Tier::Patterns,         find_three_strong_links},
    {WxyzWing,               {{55}, {56}},  Tier::Patterns,         find_wxyz_wings},
    {Bug,                    {{56}, {61}},  Tier::Patterns,         find_bugs},
    {FourStrongLinks,        {{58}, {61}},  Tier::Patterns,         find_four_strong_links},
    {VwxyzWing,              {{62}, {64}},  Tier::Patterns,         find_vwxyz_wings},
    {AlignedPairExclusion,   {{62}, {62}},  Tier::Patterns,         find_aligned_pairs},
    {XCycle,                 {{65}, {75}},  Tier::Chains,           find_chains},
    {YCycle,                 {{65}, {75}},  Tier::Chains,           find_chains},
    {XChain,                 {{66}, {76}},  Tier::Chains,           find_chains},
    {YChain,                 {{70}, {80}},  Tier::Chains,           find_chains},
    {MixedCycle,             {{70}, {80}},  Tier::Chains,           find_chains},
    {MixedChain,             {{70}, {80}},  Tier::Chains,           find_chains},
    {AlignedTripleExclusion, {{75}, {75}},  Tier::Chains,           find_aligned_triples},
    {Nishio,                 {{75}, {85}},  Tier::Chains,           find_nishio},
    {CellForcingChains,      {{80}, {95}},  Tier::Chains,           find_forcing_chains},
    {RegionForcingChains,    {{80}, {95}},  Tier::Chains,           find_forcing_chains},
    {DynamicForcingChains,   {{85}, {105}}, Tier::Chains,           find_dynamic_chains},
    {Trial,                  {{65}, {90}},  Tier::Beyond,           nullptr},
};
// clang-format on

bool has_only_small_boxes_and_lines(const Kind& kind) {
  if (std::ssize(plain_geometry(kind)->houses()) != 3 * kind.size) return false;
  const BoxShape box = box_shape(kind);
  return std::max(box.rows, box.columns) <= 3;
}

/// Keeps the steps of the lowest rating, and of those the technique that comes first.
void keep_easiest(Steps& steps) {
  const auto difficulty = [](const Step& step) { return std::pair{step.rating, step.technique}; };
  const auto easiest = difficulty(*std::ranges::min_element(steps, {}, difficulty));
  std::erase_if(steps, [&](const Step& step) { return difficulty(step) != easiest; });
}

}  // namespace

std::span<const Rung> ladder() { return kLadder; }

Rung rung_of(Technique technique) {
  std::optional<Rung> merged;
  for (const Rung& rung : kLadder) {
    if (rung.technique != technique) continue;
    if (!merged) merged = rung;
    merged->ratings.high = rung.ratings.high;
  }
  return merged.value();
}

Tier tier_of(const Step& step) {
  for (const Rung& rung : kLadder) {
    if (rung.technique == step.technique && rung.ratings.contains(step.rating)) return rung.tier;
  }
  return rung_of(step.technique).tier;
}

bool assumes_one_solution(Technique technique) {
  return technique == UniqueRectangle || technique == UniqueLoop || technique == Bug;
}

bool can_occur(Technique technique, const Kind& kind) {
  if (technique == CageCombination || technique == InniesAndOuties) return has_cages(kind);
  if (has_cages(kind)) return technique != Bug;
  // With three boxes to a band at most, a direct pointing finds the same single.
  if (technique == DirectClaiming && has_only_small_boxes_and_lines(kind)) return false;
  return kind.size >= rung_of(technique).least_size;
}

/// A search for chains follows each candidate's consequences, which are at most all the others.
bool StepFinder::can_afford_chains(const Board& board) {
  std::int64_t candidates = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell) candidates += board.candidates(cell).size();
  nodes_left_ -= candidates * candidates;
  return nodes_left_ >= 0;
}

Rating StepFinder::trial_rating() const {
  const Range<Rating> ratings = rung_of(Trial).ratings;
  return nodes_left_ < 0 ? ratings.low : ratings.high;
}

Steps StepFinder::easiest_steps(const Board& board) {
  Finder tried = nullptr;
  for (const Rung& rung : kLadder) {
    if (rung.find == tried || rung.ratings.low > ceiling || rung.tier > top_tier) continue;
    if (assumes_one_solution(rung.technique) && !has_one_solution) continue;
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
