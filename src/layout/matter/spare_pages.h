#pragma once

#include "layout/page/page_plan.h"

// Pages for the reader to write on.
namespace gridpress::layout {

/// A line for each puzzle, to note its date and time.
void add_log(PagePlan& plan);
/// A page of empty grids for each kind of puzzle in the book.
void add_blank_grids(PagePlan& plan);
/// A ruled page, where a printer allows no further blank one.
void add_notes_page(PagePlan& plan);

}  // namespace gridpress::layout
