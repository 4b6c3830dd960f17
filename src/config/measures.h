#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "book/design.h"
#include "config/tree.h"

// Readers for lengths and sizes. They throw as those of values.h do.
namespace gridpress::config {

/// In points, from "15mm", "1,5 cm", "0.5 in" or "12pt".
double read_length(const Node& node);
/// A name such as "US Letter", or a size such as "8.5 x 11 in".
book::Paper read_paper(const Node& node);
std::vector<std::string> paper_names();
/// The two sides of "6x9", "6 × 9" or "6 by 9"; nothing for other text.
std::optional<std::pair<std::string, std::string>> split_product(std::string_view text);
/// One, two (vertical, horizontal) or four lengths (top, outer, bottom, inner), or a map of those four.
book::Margins read_margins(const Node& node);
/// A number of grids, or columns × rows.
book::Slots read_slots(const Node& node);

}  // namespace gridpress::config
