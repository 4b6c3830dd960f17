#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/variant.h"

// The table of variants (variants.cpp), and how its rows are combined and named (variant_names.cpp).
namespace gridpress::rules {

std::span<const Variant* const> rows();
/// Of every two rows that can stand together.
std::span<const Variant* const> combinations();

/// What menus list: the rows, and then the combinations that have a name of their own in every language.
std::span<const Variant* const> variants();
std::vector<std::string> variant_names();
/// Also the aliases, and all combinations in either order.
std::vector<std::string> accepted_variant_names();

struct NamedVariant {
  const Variant* variant = nullptr;
  std::string reason{};  ///< Why there is none, unless the name is simply unknown.
  std::string cure{};
};

/// Takes a row's name or alias, or two joined by +. Case, spaces and hyphens do not matter.
NamedVariant look_up_variant(std::string_view name);
/// Null if there is none.
const Variant* variant_named(std::string_view name);

}  // namespace gridpress::rules
