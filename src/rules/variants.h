#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/variant.h"

// The table of variants.
namespace gridpress::rules {

/// In the order in which menus list them.
std::span<const Variant* const> variants();
std::vector<std::string> variant_names();
/// Null if there is none.
const Variant* variant_named(std::string_view name);

}  // namespace gridpress::rules
