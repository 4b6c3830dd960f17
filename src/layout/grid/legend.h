#pragma once

#include <string>

#include "explain/wording.h"
#include "layout/page/context.h"

namespace gridpress::layout {

/// What sentences call the symbols: their texts, or the names of drawings and images. Images whose
/// files have no plain names are numbered.
explain::Alphabet alphabet_of(const text::Catalogue& words, const book::Symbols& symbols, int size);
/// Sentences about a board, in those terms.
explain::Wording wording_for(const text::Catalogue& words, const Geometry& geometry,
                             const book::Symbols& symbols);

/// The symbols in use, drawings with their names. Digits need no legend, and a wordoku has its letters under
/// each grid: both get a height of 0.
double legend_height(const Context& context, const book::Symbols& symbols, int size, double width);
void draw_legend(Canvas& canvas, const Context& context, const book::Symbols& symbols, int size,
                 const Rect& box);

}  // namespace gridpress::layout
