#include "layout/teaching/hints.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "explain/describe.h"
#include "explain/nudge.h"
#include "explain/technique.h"
#include "layout/classroom/sheets.h"
#include "layout/grid/grid_painter.h"
#include "layout/grid/legend.h"
#include "layout/grid/question_painter.h"
#include "layout/grid/word_painter.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "logic/grading/ladder.h"
#include "logic/grading/path.h"
#include "platform/parallel.h"

namespace gridpress::layout {
namespace {

struct Moment {
  std::size_t index = 0;
  int empty_cells = 0;
};

/// Where the hardest step falls. Of singles that are rated alike, it is the one with the fewest others open.
Moment hardest_moment(const Puzzle& puzzle, const logic::Steps& path) {
  const logic::Step& hardest = logic::hardest_step(path);
  const logic::Rung rung = logic::rung_of(hardest.technique, puzzle.kind()).value();
  Moment moment;
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  logic::Board board(puzzle);
  for (std::size_t index = 0; index < path.size(); board.apply(path[index++])) {
    if (path[index].rating != hardest.rating || path[index].technique != hardest.technique) continue;
    if (rung.tier > logic::Tier::Singles) return {index, board.empty_count()};
    // Late in a solve few moves are open because few are left, so count them against the empty cells.
    const std::size_t open = rung.find(board).size() * board.cell_count() / board.empty_count();
    if (open < fewest) {
      fewest = open;
      moment = {index, board.empty_count()};
    }
  }
  return moment;
}

Nudges nudges_for(const Context& context, const book::Section& section, const book::Entry& entry) {
  const logic::Steps path = logic::solution_path(entry.puzzle, entry.solution);
  if (path.empty()) return {};
  const explain::Wording wording =
      wording_for(context.words, *entry.puzzle.geometry, section.symbols_of(entry));
  const Moment moment = hardest_moment(entry.puzzle, path);
  const logic::Step& hardest = path[moment.index];
  const text::Argument technique{"technique", explain::technique_name(context.words, hardest.technique)};
  return {explain::nudge(wording, path.front()),
          moment.index == 0 ? context.words.text("hints.hardest_first", {technique})
                            : context.words.plural("hints.hardest", moment.empty_cells,
                                                   {technique, {"nudge", explain::nudge(wording, hardest)}})};
}

/// A row of a table on a wide page, and else one hint under the other.
void add_hint(PagePlan& plan, Flow& flow, const book::Entry& entry, const Nudges& texts, double indent) {
  const Context& context = plan.context;
  const double em = context.type(Role::Text).size;
  const double width = flow.width() - indent;
  const bool is_table = width >= 36 * em;

  const double padding = 0.3 * em;
  const Rect first_box{indent, padding, is_table ? width * 0.41 - em : width, 0};
  const Paragraph first = set_paragraph(context, texts[0], Role::Text, first_box.width);
  const Rect second_box = is_table ? Rect{indent + width * 0.41, padding, width * 0.59, 0}
                                   : Rect{indent, padding + first.height(), width, 0};
  const Paragraph second = set_paragraph(context, texts[1], Role::Text, second_box.width);
  const double height = std::max(first_box.y + first.height(), second_box.y + second.height()) + padding;

  flow.figure(height, [=, &plan, &context, &entry](Canvas& canvas, const Rect& box) {
    const Rect label = context.within(box, {0, padding, indent, context.line_height(Role::Text)});
    put_line(canvas, text::shape(entry_label(context.book, entry), context.type(Role::Text).in_bold()), label,
             context.style.colors.accent);
    plan.link(canvas, label, plan.references.of(entry).page);
    first.draw(canvas, context.within(box, first_box));
    second.draw(canvas, context.within(box, second_box));
    const draw::Stroke pen = context.pen(context.style.lines.rule / 2, context.style.colors.muted);
    const double y = box.bottom() - pen.width;
    canvas.stroke(Path().line({box.x, y}, {box.right(), y}), pen);
  });
  plan.references[entry].hint_page = plan.page();
}

/// Of the column of numbers or dates.
double hint_indent(const Context& context, const book::Section& section) {
  const text::Style type = context.type(Role::Text).in_bold();
  if (is_dated(context.book)) return type.size + label_width(context.book, type);
  const std::size_t digits = std::to_string(section.entries.back().printed_number()).size();
  return type.size * (1 + 0.65 * static_cast<double>(digits));
}

/// One puzzle's hints, and its grid to find the places in.
void add_hint_page(PagePlan& plan, const book::Section& section, const book::Entry& entry,
                   const Nudges& texts) {
  const Context& context = plan.context;
  const text::Catalogue& words = context.words;
  Flow flow(plan, "");
  plan.devote_to(entry);
  plan.references[entry].hint_page = plan.page();
  if (&entry == context.book.sections.front().entries.data()) plan.mark(words.text("hints.title"));
  const Heading title = set_page_title(context, words.text("buttons.hint"),
                                       {entry_name(context.book, entry), entry_label(context.book, entry)});
  flow.figure(title.height - flow.gap(), title.painter);
  flow.subheading(words.text("hints.first_move"));
  flow.paragraph(texts[0]);
  flow.subheading(words.text("hints.hardest_move"));
  flow.paragraph(texts[1]);
  flow.paragraph(explain::notation({words, *entry.puzzle.geometry}), Role::Note);

  // In steps, so that the pages share a few drawings of the grid.
  constexpr double kStep = 24;
  const double under = word_room(context, section.look.symbols, false);
  const double side = std::floor(std::min(flow.width(), flow.room() - flow.gap() - under) / kStep) * kStep;
  if (side < std::max(least_side_for_questions(context, kind_of(section), section.look),
                      GridPainter::least_side(context, kind_of(section), section.look.symbols,
                                              GridPainter::Content::Puzzle)))
    return;
  flow.figure(flow.room(),
              [&entry, under, grid = plan.grid_painter(section, side)](Canvas& canvas, const Rect& box) {
                grid->puzzle(canvas, Rect::around(box.centre(), grid->side(), grid->side() + under).corner(),
                             entry, false);
              });
}

}  // namespace

Hints work_out_hints(const Context& context, const Work& work) {
  std::size_t total = 0;
  for (const book::Section& section : context.book.sections) total += section.entries.size();
  Hints hints;
  for (const book::Section& section : context.book.sections) {
    ordered_parallel(
        section.entries.size(), work.threads,
        [&](std::size_t index) { return nudges_for(context, section, section.entries[index]); },
        [&](std::size_t index, Nudges nudges) {
          hints.emplace(&section.entries[index], std::move(nudges));
          work.report("Working out hints", hints.size(), total);
          return true;
        });
  }
  return hints;
}

void add_hints(PagePlan& plan, const Hints& hints) {
  const Context& context = plan.context;
  const book::Book& book = context.book;
  if (context.style.buttons) {
    for (const book::Section& section : book.sections) {
      for (const book::Entry& entry : section.entries) add_hint_page(plan, section, entry, hints.at(&entry));
    }
    return;
  }
  const book::Section& first = book.sections.front();
  Flow flow(plan, context.words.text("hints.title"));
  flow.paragraph(context.words.text("hints.intro") + ' ' +
                 explain::notation({context.words, *first.entries.front().puzzle.geometry}));
  for (const Share& share : shares_of(book, book::Collate::Pupil)) {
    const double two_rows = 4 * context.line_height(Role::Text);
    if (share.sheet != book.owner && share.is_first)
      flow.subheading(sheet_title(context, share.sheet), two_rows);
    if (share.sheet == book.owner && book.sections.size() > 1)
      flow.subheading(section_title(book, *share.section), two_rows);
    const double indent = hint_indent(context, *share.section);
    for (const book::Entry& entry : share.entries) add_hint(plan, flow, entry, hints.at(&entry), indent);
  }
}

}  // namespace gridpress::layout
