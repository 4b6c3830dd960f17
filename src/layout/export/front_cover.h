#pragma once

#include "book/design.h"
#include "draw/document.h"

namespace gridpress::layout {

/// The front alone, cut from the sheet that lay_out_cover gave for that design and number of pages.
draw::Page front_of(const draw::Page& cover, const book::Design& design, int page_count);

}  // namespace gridpress::layout
