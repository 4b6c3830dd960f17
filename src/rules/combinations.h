#pragma once

#include <optional>
#include <string>

#include "grid/variant.h"

// Two rows of the table on one board.
namespace gridpress::rules {

/// Why no puzzle can be both, whichever comes first; nothing if one can.
std::optional<std::string> clash_between(const Variant& a, const Variant& b);

/// The variant "A+B", with the houses, peers and rules of both. They must not clash, and must outlive it.
Variant combined(const Variant& a, const Variant& b);

}  // namespace gridpress::rules
