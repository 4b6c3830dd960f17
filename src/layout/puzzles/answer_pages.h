#pragma once

#include <optional>

#include "layout/classroom/sheets.h"
#include "layout/page/page_plan.h"
#include "layout/page/slots.h"

// Pages that hold nothing but answers.
namespace gridpress::layout {

/// Of the line above an answer, and the type of the label in it.
double answer_caption_height(const Context& context);
text::Style answer_label_type(const Context& context);

/// Without a `count`, as many a page as the section or the template has.
Arrangement arrange_answers(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                            std::optional<int> count, Diagnostics& diagnostics);

/// All of them. Sections with grids of one size share pages. Sets the references' solution pages.
void add_answers(PagePlan& plan, Diagnostics& diagnostics);
/// One page for those of a page of puzzles.
void add_answer_page(PagePlan& plan, const Share& share, Diagnostics& diagnostics);

}  // namespace gridpress::layout
