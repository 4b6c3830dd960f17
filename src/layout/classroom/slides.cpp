#include "layout/classroom/slides.h"

#include <string>

#include "draw/barcode.h"
#include "layout/classroom/sheets.h"
#include "layout/grid/grid_figure.h"
#include "layout/grid/legend.h"
#include "layout/grid/word_painter.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "layout/page/slots.h"
#include "layout/puzzles/level_marks.h"
#include "layout/puzzles/quotes.h"

namespace gridpress::layout {
namespace {

/// With x counted from where lines start.
struct SlideAreas {
  SlideAreas(const PagePlan& plan, const book::SectionLook& look) {
    const Context& context = plan.context;
    const Rect body = plan.body(Furniture::None).inset({0, 0, quote_room(plan), 0});
    const double labels = label_room(context);
    side = body.height - labels - word_room(context, look.symbols, false);
    board = {body.width - side - labels, 0, side + labels, body.height};
    panel = {0, labels, board.x - 2 * context.type(Role::Text).size, body.height - labels};
  }

  double side = 0;  ///< Of the grid.
  Rect board;       ///< The grid with its labels.
  Rect panel;
};

/// Whose and which puzzle it is. Returns the y under that.
double draw_slide_heading(Canvas& canvas, const Context& context, const Rect& panel,
                          const book::Section& section, const book::Entry& entry) {
  const book::Colors& colors = context.style.colors;
  const text::Style& caption = context.type(Role::Caption);
  std::string kicker = worksheet_title(context.book, section);
  for (const std::string& more : {section.title.empty() ? "" : section_title(context.book, section),
                                  sheet_title(context, entry.sheet)}) {
    if (!more.empty() && more != kicker) kicker += context.words.text("caption.joint") + more;
  }
  Paragraph above = set_title(context, kicker, caption, panel.width, 2);
  above.color = colors.muted;
  Paragraph name = set_title(context, entry_name(context.book, entry), context.type(Role::Title), panel.width,
                             entry.date ? 2 : 1);
  name.color = colors.accent;
  const double y = name.draw(canvas, {panel.x, above.draw(canvas, panel), panel.width, 0});
  if (context.book.hide_levels) return y;

  const Rect row{panel.x, y, panel.width, context.line_height(Role::Caption)};
  const double taken =
      put_line(canvas, context.line(level_name(context.words, entry.label), caption, row.width), row,
               colors.text)
          .width;
  const double mark = level_mark_height(context, caption.size);
  draw_level_marks(canvas, context, entry.label,
                   context.within(row, {taken + caption.size / 2, (row.height - mark) / 2,
                                        level_marks_width(context, mark), mark}));
  return row.bottom();
}

/// What to do, and at the foot the symbols and the address of the puzzle online.
void draw_slide_task(Canvas& canvas, const Context& context, Rect room, const book::Section& section,
                     const book::Entry& entry) {
  const int size = kind_of(section).size;
  const double em = context.type(Role::Text).size;
  if (!context.design.play_url.empty()) {
    const double side = 5 * em;
    canvas.fill(draw::qr_code(context.design.play_url + '#' + puzzle_id(entry.puzzle),
                              context.within(room, {0, room.height - side, side, side})));
    room.height -= side + em;
  }
  const double legend =
      context.style.legend ? legend_height(context, section.look.symbols, size, room.width) : 0;
  if (legend > 0 && legend < room.height / 2) {
    draw_legend(canvas, context, section.look.symbols, size,
                {room.x, room.bottom() - legend, room.width, legend});
    room.height -= legend + em;
  }
  const std::string task = instruction(context, *entry.puzzle.geometry, section.look);
  Paragraph words{.leading = context.leading(Role::Text), .color = context.style.colors.text};
  for (double type = em; type >= context.smallest_type(); type *= 0.92) {
    words.lines = text::wrap(task, context.type(Role::Text).sized(type), room.width);
    if (words.height() <= room.height) {
      words.draw(canvas, room);
      return;
    }
  }
  throw Error(Failure::BadInput,
              section.look.instructions ? section.look.instructions->place : Place{.key = "template"},
              "the instructions do not fit beside the slide's grid", "give shorter `instructions`");
}

void add_slide_page(PagePlan& plan, const book::Section& section, const book::Entry& entry, bool is_answer) {
  const Context& context = plan.context;
  const SlideAreas areas(plan, section.look);
  plan.add_page(Furniture::None);
  plan.put(areas.panel, [&context, &section, &entry, is_answer](Canvas& canvas, const Rect& panel) {
    const double em = context.type(Role::Text).size;
    const double y = draw_slide_heading(canvas, context, panel, section, entry) + em;
    canvas.fill(Path().rect(context.within({panel.x, y, panel.width, 0}, {0, 0, 3 * em, em / 5})),
                context.style.colors.accent);
    const Rect rest = panel.inset({y + 1.2 * em - panel.y, 0, 0, 0});
    if (!is_answer) return draw_slide_task(canvas, context, rest, section, entry);
    Paragraph word = set_title(context, context.words.text("buttons.solution"), context.type(Role::Heading),
                               rest.width, 1);
    word.color = context.style.colors.accent;
    word.draw(canvas, rest);
  });
  plan.put(areas.board, [&context, &section, &entry, is_answer,
                         grid = plan.grid_painter(section, areas.side)](Canvas& canvas, const Rect& board) {
    const Rect square{board.right() - grid->side(), board.y + label_room(context), grid->side(),
                      grid->side()};
    draw_labels(canvas, context, Excerpt::whole(*entry.puzzle.geometry), square, grid->measures().pitch);
    if (is_answer) {
      grid->answer(canvas, square.corner(), entry, context.style.colors.accent);
    } else {
      grid->puzzle(canvas, square.corner(), entry, section.look.pencil_marks);
    }
  });
}

}  // namespace

bool has_slides(const PagePlan& plan, const book::Section& section) {
  const Context& context = plan.context;
  const book::SectionLook& look = section.look;
  if (!context.style.slides || context.design.has_inset_answers() || (look.layout && look.layout->count > 1))
    return false;
  const SlideAreas areas(plan, look);
  return areas.panel.width >= 10 * context.type(Role::Text).size &&
         areas.side >= least_puzzle_side(context, kind_of(section), look);
}

void add_slide(PagePlan& plan, const book::Section& section, const book::Entry& entry, std::size_t index) {
  add_slide_page(plan, section, entry, false);
  put_quote(plan, plan.body(Furniture::None), index);
  plan.references[entry].page = plan.page();
  plan.references[entry].side = SlideAreas(plan, section.look).side;
}

void add_answer_slide(PagePlan& plan, const book::Section& section, const book::Entry& entry) {
  add_slide_page(plan, section, entry, true);
  plan.references[entry].solution_page = plan.page();
}

}  // namespace gridpress::layout
