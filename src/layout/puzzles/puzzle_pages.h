#pragma once

#include "layout/puzzles/puzzle_run.h"

// The puzzles as a run of pages.
namespace gridpress::layout {

SectionSlots arrange_puzzles(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                             Diagnostics& diagnostics);

/// Each section from a new page. Sets the references' pages.
void add_puzzles(PagePlan& plan, Diagnostics& diagnostics);

}  // namespace gridpress::layout
