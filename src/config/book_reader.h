#pragma once

#include <optional>

#include "book/spec.h"
#include "config/tree.h"

// The one validator. `flags` is a map of keys that beat the file's. Warnings go to `diagnostics`; all
// errors are thrown together with them as one Error (BadInput).
namespace gridpress::config {

book::Spec read_book(const std::optional<InputFile>& file, const Node& flags, Diagnostics& diagnostics);

/// The first half of read_book, for callers with checks of their own to add: errors stay in `diagnostics`,
/// unless a file cannot be parsed at all. Gives nothing if they leave the size of pages or grids unknown.
std::optional<book::Spec> try_read_book(const std::optional<InputFile>& file, const Node& flags,
                                        Diagnostics& diagnostics);
/// The second half. Keys are read in the order that they depend on each other, but users read from the top.
void throw_in_line_order(const Diagnostics& diagnostics);

/// For commands that make puzzles but no pages: one section, from flags alone. Flags that are no
/// keys are passed over.
book::Contents read_contents(const Node& flags, int default_count, Diagnostics& diagnostics);

}  // namespace gridpress::config
