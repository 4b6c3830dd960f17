#pragma once

#include <span>

#include "logic/rule_hooks.h"
#include "logic/technique.h"

namespace gridpress::rising {

inline constexpr auto kSignSqueeze = logic::Technique::after(logic::kLastCell, "sign-squeeze");
inline constexpr auto kSignScan = logic::Technique::after(logic::kHiddenSingle, "sign-scan");
inline constexpr auto kChainEnds = logic::Technique::after(logic::kNakedSingle, "chain-ends");
inline constexpr auto kSignFork = logic::Technique::after(logic::kPointing, "sign-fork");
inline constexpr auto kSignShutout = logic::Technique::after(logic::kHiddenTriple, "sign-shutout");

inline constexpr auto kThermoSqueeze = logic::Technique::after(logic::kLastCell, "thermo-squeeze");
inline constexpr auto kThermoScan = logic::Technique::after(logic::kHiddenSingle, "thermo-scan");
inline constexpr auto kThermoBounds = logic::Technique::after(logic::kNakedSingle, "thermo-bounds");

std::span<const logic::RuleRung> sign_rungs();
std::span<const logic::RuleRung> thermo_rungs();

}  // namespace gridpress::rising
