#pragma once

#include "base/diagnostic.h"
#include "layout/page/page_plan.h"
#include "layout/page/slots.h"

// The pages that a teacher hands out or keeps.
namespace gridpress::layout {

/// The grids of a full sheet under a short heading. It needs no puzzles.
Arrangement worksheet_slots(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                            Diagnostics& diagnostics);

/// The puzzles as loose sheets, pupil by pupil. Sets the references' pages.
void add_worksheets(PagePlan& plan, Diagnostics& diagnostics);

/// The answers to the sheets, in the same order. Sets the references' solution pages.
void add_key(PagePlan& plan, Diagnostics& diagnostics);

/// For each puzzle of the section, its missing symbols as pieces to cut out, as large as its cells.
/// Worksheets bring their own.
void add_tiles(PagePlan& plan, const book::Section& section, double cell_side);

}  // namespace gridpress::layout
