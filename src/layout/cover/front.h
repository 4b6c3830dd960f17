#pragma once

#include "layout/cover/cover_kit.h"

namespace gridpress::layout {

void draw_cover_front(Canvas& canvas, const CoverKit& kit);

}  // namespace gridpress::layout
