#include "rules/killer/techniques.h"

#include "rules/killer/cage_steps.h"
#include "rules/killer/rule_of_45_steps.h"

namespace gridpress::killer {
namespace {

using logic::Tier;

// clang-format off
constexpr logic::RuleRung kCageRungs[] = {
    {logic::kLastCell,         {kCageCombination, {{11}, {11}}, Tier::Singles,          find_last_cells_of_cages}},
    {logic::kLastCell,         {kCageCombination, {{12}, {12}}, Tier::Singles,          find_cages_with_one_combination}},
    {logic::kHiddenSingle,     {kCageCombination, {{16}, {16}}, Tier::Singles,          find_cages_with_several_combinations}},
    {logic::kDirectPointing,   {kInniesAndOuties, {{18}, {18}}, Tier::Singles,          find_one_cell_sums_of_a_house}},
    {logic::kDirectHiddenPair, {kInniesAndOuties, {{22}, {22}}, Tier::Singles,          find_one_cell_sums_of_houses}},
    {logic::kNakedSingle,      {kCageCombination, {{23}, {23}}, Tier::Singles,          find_small_cage_fits}},
    {logic::kPointing,         {kCageCombination, {{27}, {27}}, Tier::LockedCandidates, find_digits_locked_in_cages}},
    {logic::kNakedPair,        {kCageCombination, {{31}, {31}}, Tier::Subsets,          find_large_cage_fits}},
    {logic::kXWing,            {kInniesAndOuties, {{33}, {33}}, Tier::Subsets,          find_small_sums_of_a_house}},
    {logic::kHiddenPair,       {kCageCombination, {{35}, {35}}, Tier::Subsets,          find_cages_that_houses_need}},
    {logic::kEmptyRectangle,   {kInniesAndOuties, {{42}, {42}}, Tier::Patterns,         find_small_sums_of_houses}},
    {logic::kUniqueLoop,       {kInniesAndOuties, {{49}, {49}}, Tier::Patterns,         find_large_sums_of_a_house}},
    {logic::kJellyfish,        {kInniesAndOuties, {{53}, {53}}, Tier::Patterns,         find_large_sums_of_houses}},
};
// clang-format on

}  // namespace

std::span<const logic::RuleRung> cage_rungs() { return kCageRungs; }

}  // namespace gridpress::killer
