#pragma once

#include "layout/page/context.h"

namespace gridpress::layout {

/// The width of a row of level marks that are `height` high; 0 if the template has none.
double level_marks_width(const Context& context, double height);
/// Fills `box` with a mark for each level there is, solid up to this one.
void draw_level_marks(Canvas& canvas, const Context& context, logic::Level level, const Rect& box);

}  // namespace gridpress::layout
