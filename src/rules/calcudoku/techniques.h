#pragma once

#include <span>

#include "logic/rule_hooks.h"
#include "logic/technique.h"

namespace gridpress::calcudoku {

inline constexpr auto kLastInCage = logic::Technique::after(logic::kLastCell, "last-in-cage");
inline constexpr auto kCageFactors = logic::Technique::after(logic::kDirectHiddenTriple, "cage-factors");
inline constexpr auto kTargetCombination = logic::Technique::after(kCageFactors, "target-combination");
inline constexpr auto kCageAndLine = logic::Technique::after(kTargetCombination, "cage-and-line");
inline constexpr auto kLineTotal = logic::Technique::after(kCageAndLine, "line-total");

// The ratings of the steps that a Sketch takes too.
inline constexpr logic::Rating kOneCombinationRating{12};
inline constexpr logic::Rating kCombinationsRating{16};
inline constexpr logic::Rating kCageClaimRating{27};
/// Of trying a cage's fillings against the candidates of this many open cells.
constexpr logic::Rating fit_rating(int open_cells) {
  return {open_cells <= 1 ? 11 : open_cells == 2 ? 19 : open_cells == 3 ? 23 : 31};
}

inline constexpr logic::Rating kLineNeedsCageRating{35};

std::span<const logic::RuleRung> rungs();

}  // namespace gridpress::calcudoku
