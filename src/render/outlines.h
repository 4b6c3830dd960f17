#pragma once

#include "draw/path.h"
#include "text/line.h"

namespace gridpress::render {

/// The shape of one of a run's glyphs, to be filled. `origin` is that of its line.
draw::Path outline_of(const text::Run& run, const text::Glyph& glyph, draw::Point origin);

}  // namespace gridpress::render
