#pragma once

#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// The pages that it takes to list the entries planned so far.
int contents_page_count(const PagePlan& plan);
/// Lists every entry of the plan, later ones too, on that many pages.
void add_contents(PagePlan& plan, int page_count);

}  // namespace gridpress::layout
