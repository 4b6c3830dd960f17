#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/spec.h"
#include "config/tree.h"

namespace gridpress::config {

std::vector<std::string> dates_keys();

/// A map, a lone first day, or `none`. Throws Error (BadInput).
std::optional<book::Calendar> read_dates(const Node& node);

/// The sections must have one puzzle for each day up to `to`, and a count where weekdays have levels.
void check_counts_against_dates(const book::Contents& contents, Diagnostics& diagnostics);

}  // namespace gridpress::config
