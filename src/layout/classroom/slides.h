#pragma once

#include "layout/page/page_plan.h"

// Pages for a projector: a grid as high as the page, with its words beside it.
namespace gridpress::layout {

/// Whether the template asks for them, and the section has one legible grid on a wide page.
bool has_slides(const PagePlan& plan, const book::Section& section);

/// `index` counts the book's pages of puzzles.
void add_slide(PagePlan& plan, const book::Section& section, const book::Entry& entry, std::size_t index);
/// The grid stays where it was, so that only the missing digits appear.
void add_answer_slide(PagePlan& plan, const book::Section& section, const book::Entry& entry);

}  // namespace gridpress::layout
