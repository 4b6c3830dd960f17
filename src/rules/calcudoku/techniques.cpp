#include "rules/calcudoku/techniques.h"

#include "logic/techniques/singles.h"
#include "rules/calcudoku/cage_steps.h"
#include "rules/calcudoku/line_totals.h"

namespace gridpress::calcudoku {
namespace {

using logic::Board;
using logic::Rating;
using logic::Steps;
using logic::Tier;

constexpr Range<Rating> just(Rating rating) { return {rating, rating}; }

/// The cages leave a cell so few digits that its last is as plain to see as a hidden single.
Steps find_plain_naked_singles(const Board& board) {
  Steps steps = logic::find_naked_singles(board);
  for (logic::Step& step : steps) step.rating = kOneCombinationRating;
  return steps;
}

Steps find_one_combination(const Board& board) { return find_unused_digits(board, true); }
Steps find_several_combinations(const Board& board) { return find_unused_digits(board, false); }

template <int fewest, int most>
Steps find_fits(const Board& board) {
  return find_misfits(board, {fewest, most});
}

template <int lines, bool is_exact, int tenths>
Steps find_totals(const Board& board) {
  return find_line_totals(board, lines, is_exact, {tenths});
}

// clang-format off
constexpr logic::RuleRung kRungs[] = {
    {logic::kLastCell,       {kLastInCage,         just(fit_rating(1)),         Tier::Singles,          find_fits<1, 1>}},
    {logic::kHiddenSingle,   {logic::kNakedSingle, just(kOneCombinationRating), Tier::NakedSingles,     find_plain_naked_singles}},
    {logic::kHiddenSingle,   {kCageFactors,        just(kOneCombinationRating), Tier::Singles,          find_one_combination}},
    {logic::kHiddenSingle,   {kTargetCombination,  just(kOneCombinationRating), Tier::Singles,          find_one_combination}},
    {logic::kHiddenSingle,   {kCageFactors,        just(kCombinationsRating),   Tier::Singles,          find_several_combinations}},
    {logic::kHiddenSingle,   {kTargetCombination,  just(kCombinationsRating),   Tier::Singles,          find_several_combinations}},
    {logic::kDirectClaiming, {kTargetCombination,  just(fit_rating(2)),         Tier::Singles,          find_fits<2, 2>}},
    {logic::kNakedSingle,    {kTargetCombination,  just(fit_rating(3)),         Tier::Singles,          find_fits<3, 3>}},
    {logic::kPointing,       {kCageAndLine,        just(kCageClaimRating),      Tier::LockedCandidates, find_digits_that_cages_claim}},
    {logic::kNakedPair,      {kTargetCombination,  just(fit_rating(4)),         Tier::Subsets,          find_fits<4, kMostCells>}},
    {logic::kXWing,          {kLineTotal,          just({33}),                  Tier::Subsets,          find_totals<1, true, 33>}},
    {logic::kHiddenPair,     {kCageAndLine,        just(kLineNeedsCageRating),  Tier::Subsets,          find_cages_that_lines_need}},
    {logic::kEmptyRectangle, {kLineTotal,          just({42}),                  Tier::Patterns,         find_totals<2, true, 42>}},
    {logic::kUniqueRectangle,{kLineTotal,          just({46}),                  Tier::Patterns,         find_totals<1, false, 46>}},
};
// clang-format on

}  // namespace

std::span<const logic::RuleRung> rungs() { return kRungs; }

}  // namespace gridpress::calcudoku
