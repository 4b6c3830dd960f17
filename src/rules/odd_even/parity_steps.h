#pragma once

#include <span>

#include "logic/rule_hooks.h"
#include "logic/technique.h"

namespace gridpress::odd_even {

inline constexpr auto kParityScan = logic::Technique::after(logic::kHiddenSingle, "parity-scan");
inline constexpr auto kParityCell = logic::Technique::after(logic::kDirectPointing, "parity-cell");
inline constexpr auto kParityCount = logic::Technique::after(logic::kPointing, "parity-count");

/// One list for both rules.
std::span<const logic::RuleRung> parity_rungs();

}  // namespace gridpress::odd_even
