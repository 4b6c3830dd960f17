#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "logic/technique.h"

namespace gridpress::rules {

/// The common ones and those of every variant's rules, by rank.
std::span<const logic::Technique> techniques();
std::vector<std::string> technique_names();
std::optional<logic::Technique> technique_named(std::string_view name);

}  // namespace gridpress::rules
