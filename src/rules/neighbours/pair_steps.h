#pragma once

#include <span>

#include "logic/rule_hooks.h"
#include "logic/technique.h"

namespace gridpress::neighbours {

inline constexpr auto kPartnerDigit = logic::Technique::after(logic::kHiddenSingle, "partner-digit");
inline constexpr auto kMissingMark = logic::Technique::after(logic::kDirectPointing, "missing-mark");
inline constexpr auto kMarkedPair = logic::Technique::after(logic::kNakedSingle, "marked-pair");
inline constexpr auto kMarkedRun = logic::Technique::after(logic::kHiddenPair, "marked-run");
inline constexpr auto kCorneredDigit = logic::Technique::after(logic::kSkyscraper, "cornered-digit");

/// One list for all pair rules, whose steps work together.
std::span<const logic::RuleRung> pair_rungs();

}  // namespace gridpress::neighbours
