#pragma once

#include <string>
#include <vector>

#include "book/design.h"
#include "config/tree.h"

// The user's own pages and words. These throw as the readers of values.h do.
namespace gridpress::config {

/// `front` or `back`.
std::vector<book::MatterPage> read_matter(const Node& node);
/// A list, a text with one a line, or such a file. `noun` is what messages call one: "quote".
std::vector<book::OwnText> read_lines(const Node& node, const std::string& noun);

}  // namespace gridpress::config
