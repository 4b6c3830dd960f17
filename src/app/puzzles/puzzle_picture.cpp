#include "app/puzzles/puzzle_picture.h"

#include <algorithm>
#include <map>

#include "config/book_reader.h"
#include "layout/grid/grid_painter.h"
#include "layout/layout.h"
#include "render/svg.h"

namespace gridpress::app {

std::string puzzle_picture(std::span<const formats::Record> records, bool with_solutions,
                           const book::SectionLook& look) {
  constexpr double kLeastSide = 300;
  constexpr double kLeastCell = 26;
  constexpr double kMargin = 12;

  Diagnostics diagnostics;
  const book::Book book{config::read_book({}, {.type = config::Node::Type::Map}, diagnostics).design};
  const layout::Context context(book);
  double side = kLeastSide;
  for (const formats::Record& record : records)
    side = std::max(side, kLeastCell * record.puzzle.geometry->span());
  const int count = static_cast<int>(records.size());
  const int columns = count <= 4 ? std::min(count, 2) : 3;
  const int rows = (count + columns - 1) / columns;
  const double caption = count > 1 ? 1.5 * context.line_height(layout::Role::Caption) : 0;
  const double slot_width = side + 2 * kMargin;
  const double slot_height = slot_width + caption;

  draw::Page page{.width = columns * slot_width, .height = rows * slot_height};
  std::map<Kind, layout::GridPainter> painters;
  for (int i = 0; i < count; ++i) {
    const Puzzle& puzzle = records[i].puzzle;
    const int row = i / columns;
    const draw::Rect heading{i % columns * slot_width + kMargin, row * slot_height + kMargin, side, caption};
    const draw::Point corner{heading.x, heading.y + caption};
    if (!painters.contains(puzzle.kind()))
      layout::check_fit(book.design, puzzle.kind(), {.symbols = look.symbols}, diagnostics);
    diagnostics.throw_if_errors(Failure::BadInput);
    const layout::GridPainter& painter =
        painters.try_emplace(puzzle.kind(), context, puzzle.kind(), look.symbols, side).first->second;
    if (with_solutions) {
      painter.answer(page.canvas, corner, puzzle, records[i].solution);
    } else {
      painter.puzzle(page.canvas, corner, puzzle);
      if (look.pencil_marks) painter.pencil_marks(page.canvas, corner, puzzle);
    }
    if (count == 1) break;
    layout::put_line(page.canvas, context.line(std::to_string(i + 1), layout::Role::Caption), heading,
                     draw::kBlack);
    layout::put_line(page.canvas, context.line(puzzle_id(puzzle), layout::Role::Note), heading, draw::kBlack,
                     draw::Align::End);
  }
  return render::to_svg(page);
}

}  // namespace gridpress::app
