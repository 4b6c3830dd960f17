#pragma once

#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// The rules and a worked first move, for each kind of puzzle in the book.
void add_rules(PagePlan& plan);

}  // namespace gridpress::layout
