#pragma once

#include "base/diagnostic.h"
#include "layout/puzzles/puzzle_run.h"

namespace gridpress::layout {

/// The grids of a full sheet under a short heading. It needs no puzzles.
SectionSlots worksheet_slots(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                             Diagnostics& diagnostics);

/// The puzzles as loose sheets, each in its pupil's language. Sets the references' pages.
void add_worksheets(PagePlan& pile, Diagnostics& diagnostics);

}  // namespace gridpress::layout
