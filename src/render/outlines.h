#pragma once

#include "draw/path.h"
#include "text/line.h"

namespace gridpress::render {

/// The shapes of a run's glyphs, to be filled. `origin` is that of its line.
draw::Path outlines_of(const text::Run& run, draw::Point origin);

}  // namespace gridpress::render
