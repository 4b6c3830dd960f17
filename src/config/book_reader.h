#pragma once

#include <optional>

#include "book/spec.h"
#include "config/tree.h"

// The one validator. `flags` is a map of keys that beat the file's. Warnings go to `diagnostics`; all
// errors are thrown together with them as one Error (BadInput).
namespace gridpress::config {

/// Reports what a section's grids and symbols cannot do on the design's pages.
using FitCheck = void (*)(const book::Design&, const book::SectionSpec&, Diagnostics&);

/// If there are errors, `check_fit` adds its own to them, so that users need not wait for a second round.
book::Spec read_book(const std::optional<InputFile>& file, const Node& flags, Diagnostics& diagnostics,
                     FitCheck check_fit = nullptr);

/// For commands that make puzzles but no pages: one section, from flags alone. Flags that are no
/// keys are passed over.
book::Contents read_contents(const Node& flags, int default_count, Diagnostics& diagnostics);

}  // namespace gridpress::config
