#pragma once

#include "layout/cover/cover_kit.h"

namespace gridpress::layout {

void draw_cover_back(Canvas& canvas, const CoverKit& kit);

}  // namespace gridpress::layout
