#pragma once

#include "layout/cover/cover_kit.h"

namespace gridpress::layout {

/// What a book holds: its puzzles by level and by kind, as bars, and a ticked list of all else. It stands in
/// the middle of `box`, which must be white, and is set smaller if it is long.
void draw_inventory(Canvas& canvas, const CoverKit& kit, const Rect& box, Color accent);

}  // namespace gridpress::layout
