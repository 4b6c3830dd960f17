#include "layout/grid/question_painter.h"

#include <algorithm>
#include <array>
#include <string>

#include "book/questions.h"
#include "grid/boards.h"

namespace gridpress::layout {
namespace {

/// Of a cell: the size that a sum's type should have and may have, and the width that it may take.
constexpr double kQuestionShare = 0.27;
constexpr double kLargestQuestionShare = 0.33;
constexpr double kQuestionWidth = 0.86;
/// A slide is read from the back of the room.
constexpr double kSlideQuestionShare = 0.4;

/// Children must read it from a photocopy.
double least_question_type(const Context& context) { return std::max(7.0, context.smallest_type()); }

/// The digits decide which way it reads: Arabic ones from the right, and Persian ones from the left.
text::Line shaped_question(const Context& context, const book::Symbols& symbols, const Question& sum,
                           double size) {
  const std::string text = question_text(context.words, symbols, sum);
  text::Style type = context.digit_type(size, false);
  // Signs that are mere dots need weight and room, or a photocopy cannot tell 2·2 from 2:2.
  for (const std::string dots : {"·", ":"}) {
    const std::size_t at = text.find(dots);
    if (at == std::string::npos) continue;
    type.tracking = 0.07;
    return text::shape(
        std::array<text::Span, 3>{{{text.substr(0, at)}, {dots, true}, {text.substr(at + dots.size())}}},
        type);
  }
  return text::shape(text, type);
}

}  // namespace

std::string question_text(const text::Catalogue& words, const book::Symbols& symbols, const Question& sum) {
  return words.text(
      "question." + std::string(name_of(sum.operation)),
      {{"first", numeral(words, symbols, sum.first)}, {"second", numeral(words, symbols, sum.second)}});
}

double least_side_for_questions(const Context& context, const Kind& kind, const book::SectionLook& look) {
  double cell = 0;
  const double size = least_question_type(context);
  for (const Question& sum : book::longest_questions(look.drill, kind.size)) {
    cell = std::max({cell, 9 * draw::kMillimetre, size / kLargestQuestionShare,
                     shaped_question(context, look.symbols, sum, size).width / kQuestionWidth});
  }
  if (cell == 0) return 0;
  // Lines and marks take about the same share of a grid of any size.
  const GeometryPtr plain = plain_geometry(kind);
  const double side = cell * plain->span();
  return side * cell / GridMeasures(context, *plain, look.symbols, side).symbol_side;
}

void draw_questions(Canvas& canvas, const Context& context, const GridPainter& grid, Point corner,
                    const book::Symbols& symbols, const Questions& questions) {
  const double room = grid.measures().symbol_side;
  double size = room * (context.style.slides ? kSlideQuestionShare : kQuestionShare);
  for (const auto& [cell, sum] : questions)
    size = std::min(size, room * kQuestionWidth / shaped_question(context, symbols, sum, 1).width);
  size = std::max(size, least_question_type(context));
  const double top = room * (grid.has_marks_in_cells() || grid.measures().has_border_marks ? 0.16 : 0.09);
  for (const auto& [cell, sum] : questions) {
    const Rect box = Rect::around(grid.cell_box(corner, static_cast<Cell>(cell)).centre(), room, room);
    const text::Line line = shaped_question(context, symbols, sum, size);
    const Rect ink{box.centre().x - line.width / 2, box.y + top, line.width, size * 0.72};
    // A stroke through a sum would read as part of its sign.
    if (const double rim = size * 0.12; grid.has_marks_in_cells())
      canvas.fill(Path().rounded_rect(ink.inset(-rim), rim), draw::kWhite);
    canvas.text(line, {box.centre().x, ink.bottom()}, context.style.colors.grid, Align::Centre);
  }
}

}  // namespace gridpress::layout
