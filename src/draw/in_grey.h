#pragma once

#include "draw/canvas.h"

namespace gridpress::draw {

/// The drawing as it prints in black ink, for showing it beside one in colour.
Canvas in_grey(const Canvas& canvas);

}  // namespace gridpress::draw
