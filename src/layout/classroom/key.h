#pragma once

#include "base/diagnostic.h"
#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// The answers to the sheets, in the same order. Sets the references' solution pages.
void add_key(PagePlan& plan, Diagnostics& diagnostics);

}  // namespace gridpress::layout
