#include "logic/ladder.h"

#include <algorithm>
#include <utility>

#include "grid/variants.h"
#include "logic/cages.h"
#include "logic/techniques.h"

namespace gridpress::logic {
namespace {

using enum Technique;

// clang-format off
constexpr Rung kLadder[] = {
    {LastCell,             {{10}, {10}},  Tier::NakedSingles,     find_last_cells},
    {CageCombination,      {{11}, {11}},  Tier::Singles,          find_last_cells_of_cages},
    {CageCombination,      {{12}, {12}},  Tier::Singles,          find_cages_with_one_combination},
    {HiddenSingle,         {{12}, {15}},  Tier::Singles,          find_hidden_singles},
    {CageCombination,      {{16}, {16}},  Tier::Singles,          find_cages_with_several_combinations},
    {DirectPointing,       {{17}, {17}},  Tier::LockedCandidates, find_direct_locked_candidates, 5},
    {InniesAndOuties,      {{18}, {18}},  Tier::Singles,          find_single_leftovers_of_a_house},
    {DirectClaiming,       {{19}, {19}},  Tier::LockedCandidates, find_direct_locked_candidates, 5},
    {DirectHiddenPair,     {{20}, {20}},  Tier::Subsets,          find_direct_hidden_pairs, 5},
    {InniesAndOuties,      {{22}, {22}},  Tier::Singles,          find_single_leftovers_of_houses},
    {NakedSingle,          {{23}, {23}},  Tier::NakedSingles,     find_naked_singles, 5},
    {CageCombination,      {{23}, {23}},  Tier::Singles,          find_small_cage_fits},
    {DirectHiddenTriple,   {{25}, {25}},  Tier::Subsets,          find_direct_hidden_triples, 5},
    {Pointing,             {{26}, {26}},  Tier::LockedCandidates, find_locked_candidates, 5},
    {CageCombination,      {{27}, {27}},  Tier::LockedCandidates, find_digits_locked_in_cages},
    {Claiming,             {{28}, {28}},  Tier::LockedCandidates, find_locked_candidates, 5},
    {NakedPair,            {{30}, {30}},  Tier::Subsets,          find_naked_pairs, 5},
    {CageCombination,      {{31}, {31}},  Tier::Subsets,          find_large_cage_fits},
    {XWing,                {{32}, {32}},  Tier::Patterns,         find_x_wings, 5},
    {InniesAndOuties,      {{33}, {33}},  Tier::Subsets,          find_small_leftovers_of_a_house},
    {HiddenPair,           {{34}, {34}},  Tier::Subsets,          find_hidden_pairs, 5},
    {CageCombination,      {{35}, {35}},  Tier::Subsets,          find_cages_that_houses_need},
    {NakedTriple,          {{36}, {36}},  Tier::Subsets,          find_naked_triples, 6},
    {Swordfish,            {{38}, {38}},  Tier::Patterns,         find_swordfish, 6},
    {HiddenTriple,         {{40}, {40}},  Tier::Subsets,          find_hidden_triples, 7},
    {Skyscraper,           {{40}, {40}},  Tier::Patterns,         find_two_strong_links, 5},
    {Kite,                 {{41}, {41}},  Tier::Patterns,         find_two_strong_links, 5},
    {TurbotFish,           {{41}, {42}},  Tier::Patterns,         find_two_strong_links, 5},
    {EmptyRectangle,       {{43}, {43}},  Tier::Patterns,         find_two_strong_links, 5},
    {InniesAndOuties,      {{42}, {42}},  Tier::Patterns,         find_small_leftovers_of_houses},
    {XyWing,               {{42}, {42}},  Tier::Patterns,         find_xy_wings, 5},
    {XyzWing,              {{44}, {44}},  Tier::Patterns,         find_xyz_wings, 5},
    {UniqueRectangle,      {{45}, {48}},  Tier::Patterns,         find_unique_loops, 5},
    {UniqueLoop,           {{46}, {53}},  Tier::Patterns,         find_unique_loops, 5},
    {InniesAndOuties,      {{49}, {49}},  Tier::Patterns,         find_large_leftovers_of_a_house},
    {NakedQuad,            {{50}, {50}},  Tier::Subsets,          find_naked_quads, 8},
    {Jellyfish,            {{52}, {52}},  Tier::Patterns,         find_jellyfish, 8},
    {InniesAndOuties,      {{53}, {53}},  Tier::Patterns,         find_large_leftovers_of_houses},
    {HiddenQuad,           {{54}, {54}},  Tier::Subsets,          find_hidden_quads, 9},
    {ThreeStrongLinks,     {{54}, {57}},  Tier::Patterns,         find_three_strong_links, 5},
    {WxyzWing,             {{55}, {56}},  Tier::Patterns,         find_wxyz_wings, 5},
    {Bug,                  {{56}, {61}},  Tier::Patterns,         find_bugs, 5},
    {FourStrongLinks,      {{58}, {61}},  Tier::Patterns,         find_four_strong_links, 5},
    {VwxyzWing,            {{62}, {64}},  Tier::Patterns,         find_vwxyz_wings, 5},
    {AlignedPairExclusion, {{62}, {62}},  Tier::Patterns,         find_aligned_pairs, 5},
    {XCycle,               {{65}, {75}},  Tier::Chains,           find_chains, 5},
    {YCycle,               {{65}, {75}},  Tier::Chains,           find_chains, 5},
    {XChain,               {{66}, {76}},  Tier::Chains,           find_chains, 5},
    {YChain,               {{70}, {80}},  Tier::Chains,           find_chains, 5},
    {MixedCycle,           {{70}, {80}},  Tier::Chains,           find_chains, 5},
    {MixedChain,           {{70}, {80}},  Tier::Chains,           find_chains, 5},
    {AlignedTripleExclusion, {{75}, {75}}, Tier::Chains,          find_aligned_triples, 5},
    {Nishio,               {{75}, {85}},  Tier::Chains,           find_nishio, 5},
    {CellForcingChains,    {{80}, {95}},  Tier::Chains,           find_forcing_chains, 5},
    {RegionForcingChains,  {{80}, {95}},  Tier::Chains,           find_forcing_chains, 5},
    {DynamicForcingChains, {{85}, {105}}, Tier::Chains,           find_dynamic_chains, 5},
    {Trial,                {{65}, {90}},  Tier::Beyond,           nullptr, 5},
};
// clang-format on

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
  return merged.value_or(ladder().back());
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
  if (technique == DirectClaiming && kind.variant == Variant::Classic) return kind.size == 8 || kind.size > 9;
  return kind.size >= rung_of(technique).least_size;
}

/// A search for chains follows each candidate's consequences, which are at most all the others.
bool Toolbox::can_afford_chains(const Board& board) {
  std::int64_t candidates = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell)
    candidates += count_bits(board.candidates(cell).bits());
  nodes_left_ -= candidates * candidates;
  return nodes_left_ >= 0;
}

Rating Toolbox::trial_rating() const {
  const Range<Rating> ratings = rung_of(Trial).ratings;
  return nodes_left_ < 0 ? ratings.low : ratings.high;
}

Steps Toolbox::easiest_steps(const Board& board) {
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
