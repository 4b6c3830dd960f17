#pragma once

#include "base/diagnostic.h"
#include "book/style.h"
#include "config/tree.h"

namespace gridpress::config {

struct Template {
  book::Style style;
  Node defaults;  ///< A map of book keys, which lie under those of the book itself.
};

/// Reads the template that the node names, a bundled one or a file, over those that it extends. Bad keys
/// go to `diagnostics`; a file that is missing or cannot be parsed throws Error (BadInput).
Template read_template(const Node& name, Diagnostics& diagnostics);

/// Applies a `fonts` key: one font, a list of a regular and a bold one, or a map of those by role.
void read_fonts(const Node& node, book::Fonts& fonts, Diagnostics& diagnostics);

}  // namespace gridpress::config
