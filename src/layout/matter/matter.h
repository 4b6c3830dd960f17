#pragma once

#include "layout/page/page_plan.h"

// The pages before, between and after the puzzles.
namespace gridpress::layout {

void add_title_page(PagePlan& plan);
/// What the section's puzzles ask for and how long they take.
void add_opener(PagePlan& plan, const book::Section& section);

void add_owner_page(PagePlan& plan);
void add_copyright_page(PagePlan& plan);
void add_own_text(PagePlan& plan, const book::MatterPage& page);

/// The pages that it takes to list the parts planned so far.
int contents_page_count(const PagePlan& plan);
/// Lists every part of the plan, later ones too, on that many pages.
void add_contents(PagePlan& plan, int page_count);

/// A line for each puzzle, to note its date and time.
void add_log(PagePlan& plan);
/// A page of empty grids for each kind of puzzle in the book.
void add_blank_grids(PagePlan& plan);
/// A ruled page, where a printer allows no further blank one.
void add_notes_page(PagePlan& plan);

}  // namespace gridpress::layout
