#pragma once

#include "layout/plan.h"
#include "layout/slots.h"

// The run of puzzles and the run of answers.
namespace gridpress::layout {

Arrangement arrange_puzzles(const Plan& plan, const Kind& kind, const book::SectionLook& look,
                            Diagnostics& diagnostics);
Arrangement arrange_answers(const Plan& plan, const Kind& kind, const book::SectionLook& look,
                            Diagnostics& diagnostics);

/// Whether the section starts with a page of its own.
bool has_opener(const Context& context, const book::Section& section);

/// Each section from a new page. Sets the references' pages.
void add_puzzles(Plan& plan, Diagnostics& diagnostics);

/// Sections with grids of one size share pages. Sets the references' solution pages.
void add_answers(Plan& plan, Diagnostics& diagnostics);

}  // namespace gridpress::layout
