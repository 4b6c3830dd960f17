#pragma once

#include <span>

#include "layout/page/page_plan.h"
#include "layout/teaching/lessons.h"

namespace gridpress::layout {

/// A lesson for each technique that the book's puzzles need, on a position from one of them.
/// Warns of each diagram that the page is too small for.
void add_tutorial(PagePlan& plan, std::span<const LessonChoices> techniques, Diagnostics& diagnostics);

}  // namespace gridpress::layout
