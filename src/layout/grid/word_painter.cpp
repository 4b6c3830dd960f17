#include "layout/grid/word_painter.h"

#include <algorithm>
#include <utility>

#include "base/letters.h"

namespace gridpress::layout {

double word_room(const Context& context, const book::Symbols& symbols, bool is_answer) {
  if (!symbols.hides_word) return 0;
  return is_answer ? 1.9 * context.style.sizes.note : 2.5 * context.style.sizes.caption;
}

void mark_word(Canvas& canvas, const Context& context, const GridPainter& grid, const book::HiddenWord& word,
               bool is_shaded) {
  const Rect first = grid.cell_box({}, std::min(word.cells.front(), word.cells.back()));
  const Rect last = grid.cell_box({}, std::max(word.cells.front(), word.cells.back()));
  const book::LineWeights& weights = grid.measures().weights;
  const double inset = weights.box / 2 + 0.045 * first.width;
  Path frames;
  const auto add = [&](const Rect& box) { frames.rounded_rect(box.inset(inset), 0.15 * first.width); };
  if (first.x == last.x || first.y == last.y) {
    add(Rect::from_edges(first.x, first.y, last.right(), last.bottom()));
  } else {
    for (const Cell cell : word.cells) add(grid.cell_box({}, cell));
  }
  const Color shade = context.style.colors.shade;
  canvas.fill(frames, is_shaded && shade.ink() > 0 ? shade.mixed(draw::kBlack, 0.15) : shade);
  // A photocopier may lose the grey, so a black line says the same.
  canvas.stroke(std::move(frames), {(2 * weights.cell + weights.box) / 3, context.style.colors.grid});
}

void list_letters(Canvas& canvas, const Context& context, const GridPainter& grid, Point corner,
                  const book::HiddenWord& word) {
  const double room = word_room(context, word.symbols, false);
  // Closer than the columns, or they would be taken for their headings.
  const double pitch = std::min(0.84 * grid.cell_side(), 0.72 * room);
  const text::Style type = context.digit_type(std::max(context.smallest_type(), 0.7 * pitch), true);
  const double step = reads_leftwards(word.word.text) ? -pitch : pitch;
  Point at = corner + Point{(grid.side() - static_cast<double>(word.listed.size() - 1) * step) / 2,
                            grid.side() + 0.74 * room};
  for (const Digit digit : word.listed) {
    canvas.text(text::shape(word.symbols.own[digit - 1].text, type), at, context.style.colors.text,
                Align::Centre);
    at.x += step;
  }
}

void name_word(Canvas& canvas, const Context& context, const GridPainter& grid, Point corner,
               const book::HiddenWord& word) {
  text::Style type = context.type(Role::Note).in_bold();
  type.tracking = 0.06;
  put_line(canvas, context.line(word.word.text, type, grid.side()),
           {corner.x, corner.y + grid.side(), grid.side(), word_room(context, word.symbols, true)},
           context.style.colors.text, Align::Centre);
}

}  // namespace gridpress::layout
