#pragma once

#include "base/diagnostic.h"
#include "layout/plan.h"

// The pages that a teacher hands out or keeps.
namespace gridpress::layout {

/// The puzzles as loose sheets, pupil by pupil. Sets the references' pages.
void add_worksheets(Plan& plan, Diagnostics& diagnostics);

/// The answers to the sheets, in the same order. Sets the references' solution pages.
void add_key(Plan& plan, Diagnostics& diagnostics);

/// For each puzzle, its missing symbols as pieces to cut out, as large as its cells.
void add_tiles(Plan& plan, Diagnostics& diagnostics);

}  // namespace gridpress::layout
