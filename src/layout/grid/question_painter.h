#pragma once

#include "layout/grid/grid_painter.h"

// Sums in place of givens. Each stands at the top of its cell, and leaves the rest for its answer.
namespace gridpress::layout {

/// With the language's signs, and the digits that go with the symbols.
std::string question_text(const text::Catalogue& words, const book::Symbols& symbols, const Question& sum);

/// The side of the smallest grid in which the drill's sums are legible and leave room to write; 0 without
/// any.
double least_side_for_questions(const Context& context, const Kind& kind, const book::SectionLook& look);

/// `corner` is as for GridPainter.
void draw_questions(Canvas& canvas, const Context& context, const GridPainter& grid, Point corner,
                    const book::Symbols& symbols, const Questions& questions);

}  // namespace gridpress::layout
