#pragma once

#include "app/book/roster.h"
#include "book/spec.h"

namespace gridpress::app {

/// The puzzles that each reader gets from a section; nothing for all of a source.
std::optional<int> count_for_each(const book::SectionSpec& section, const book::Design& design);

/// Reports what the sections' grids and symbols cannot do on the design's pages. A source's grids are not
/// known yet, and are left to the layout.
void check_fit(const book::Spec& spec, Diagnostics& diagnostics);

/// Refuses, before any puzzle is made, what only the whole book shows to be impossible: grids too
/// small to print, a trim that the printer lacks, or more puzzles than exist. Throws Error.
void check_feasible(const book::Spec& spec, const Roster& roster, Diagnostics& diagnostics);

}  // namespace gridpress::app
