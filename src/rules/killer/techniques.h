#pragma once

#include <span>

#include "logic/rule_hooks.h"
#include "logic/technique.h"

namespace gridpress::killer {

inline constexpr auto kCageCombination =
    logic::Technique::after(logic::kDirectHiddenTriple, "cage-combination");
inline constexpr auto kInniesAndOuties = logic::Technique::after(kCageCombination, "innies-and-outies");

std::span<const logic::RuleRung> cage_rungs();

}  // namespace gridpress::killer
