#pragma once

#include "layout/page/page_plan.h"

// A month's puzzles as a page of a calendar.
namespace gridpress::layout {

/// Whether the section is a month with enough puzzles to be shown so.
bool fills_calendar(const book::Book& book, const book::Section& section);
/// Its weeks, and a row for their days' names.
int calendar_rows(const book::Section& section);
/// Each day that has a puzzle is a button that leads to it.
void draw_calendar(Canvas& canvas, const PagePlan& plan, const Rect& box, const book::Section& section,
                   const text::Style& type);

}  // namespace gridpress::layout
