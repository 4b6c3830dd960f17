#pragma once

#include "layout/page/context.h"

namespace gridpress::layout {

/// Dashed lines around `count` pieces in rows of `columns`, of which `first` is the top left one.
void draw_cutting_lines(Canvas& canvas, const Context& context, const Rect& first, int count, int columns);

}  // namespace gridpress::layout
