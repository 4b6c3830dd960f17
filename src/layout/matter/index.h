#pragma once

#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// A button for each puzzle, section by section. Sets the references' index pages.
void add_index(PagePlan& plan);

}  // namespace gridpress::layout
