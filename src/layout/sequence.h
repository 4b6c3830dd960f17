#pragma once

#include <memory>

#include "layout/page/page_plan.h"

// The order of a book's pages.
namespace gridpress::layout {

/// Throws Error (BadInput) if the margins leave too little to set a page.
void require_room(const PagePlan& plan);

/// All pages but those of separate solutions.
std::unique_ptr<PagePlan> plan_main(const Context& context, References& references, Diagnostics& diagnostics,
                                    const Work& work);

/// The answers of a book, or the key to sheets.
void add_solutions(PagePlan& plan, Diagnostics& diagnostics);

}  // namespace gridpress::layout
