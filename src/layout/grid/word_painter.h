#pragma once

#include "layout/grid/grid_painter.h"

// What a wordoku adds to its grid. `corner` is as for GridPainter.
namespace gridpress::layout {

/// The height under a puzzle for its letters, or under an answer for its word; 0 if there is no word.
double word_room(const Context& context, const book::Symbols& symbols, bool is_answer);

/// The tint and the frame of the word's cells, for a grid at the origin. `is_shaded` says that it has other
/// tinted cells.
void mark_word(Canvas& canvas, const Context& context, const GridPainter& grid, const book::HiddenWord& word,
               bool is_shaded);

void list_letters(Canvas& canvas, const Context& context, const GridPainter& grid, Point corner,
                  const book::HiddenWord& word);
void name_word(Canvas& canvas, const Context& context, const GridPainter& grid, Point corner,
               const book::HiddenWord& word);

}  // namespace gridpress::layout
