#include "layout/puzzles/puzzle_run.h"

#include <algorithm>
#include <utility>

#include "layout/classroom/cutting.h"
#include "layout/grid/grid_painter.h"
#include "layout/puzzles/answer_pages.h"

namespace gridpress::layout {
namespace {

/// The lines around cards keep out of the margins.
constexpr double kCardRim = 0.5;

}  // namespace

void PuzzleRun::resume(int sheet, const std::function<int(const book::Section&)>& per_page) {
  const Context& context = plan_.context;
  if (context.design.solutions != book::Solutions::Previous) return;
  for (const book::Section& earlier : context.book.earlier) {
    const Share own{&earlier,
                    {std::ranges::lower_bound(earlier.entries, sheet, {}, &book::Entry::sheet),
                     std::ranges::upper_bound(earlier.entries, sheet, {}, &book::Entry::sheet)},
                    sheet};
    if (own.entries.empty()) continue;
    const std::size_t count = per_page(earlier);
    waiting_ = own.slice((own.entries.size() - 1) / count * count, count);
  }
}

PageSlots PuzzleRun::prepare(const SectionSlots& section) {
  const Context& context = plan_.context;
  const book::Design& design = context.design;
  // On the back of their puzzles, answers never lie open beside them.
  if (design.solutions == book::Solutions::NextPage && has_facing_pages(design) && plan_.page() % 2 == 1)
    plan_.add_blank_page();
  if (design.solutions != book::Solutions::Previous) return section.usual;
  if (!waiting_.entries.empty() && holds(context, section.usual.answers.value(), waiting_))
    return section.usual;

  // Pieces are cut to the usual cells, so those must not change.
  const auto slots =
      design.tiles ? std::nullopt : arrange_page_with(context, section.request, section.usual, waiting_);
  if (!slots) add_waiting_answers();
  return slots.value_or(section.usual);
}

void PuzzleRun::put(const PageSlots& slots, const Share& puzzles) {
  const Context& context = plan_.context;
  const book::Section& section = *puzzles.section;
  const auto grid = plan_.grid_painter(section, slots.puzzles.side);
  std::shared_ptr<const CaptionPainter>& captions = captions_[&section];
  if (!captions || captions->slots() != slots.puzzles)
    captions = std::make_shared<const CaptionPainter>(context, section, slots.puzzles);

  plan_.devote_to(puzzles.entries.front());
  int index = 0;
  for (const book::Entry& entry : puzzles.entries) {
    plan_.references[entry].page = plan_.page();
    plan_.references[entry].side = slots.puzzles.side;
    plan_.put(slots.puzzles.slot(index++),
              [&plan = plan_, &section, &entry, grid, captions](Canvas& canvas, const Rect& slot) {
                const int answer_page = plan.references.of(entry).solution_page;
                const Rect note = captions->draw(canvas, slot, entry, answer_page);
                if (plan.context.design.includes_answers()) plan.link(canvas, note, answer_page);
                grid->puzzle(canvas, captions->grid_corner(slot), entry, section.look.pencil_marks);
              });
  }

  if (slots.puzzles.is_cards) {
    if (!context.design.booklet && !context.printer.on_demand) plan_.print_on_one_side();
    plan_.put(slots.puzzles.area.inset(kCardRim), [&context, cards = slots.puzzles](Canvas& canvas,
                                                                                    const Rect& box) {
      draw_cutting_lines(canvas, context, {box.x, box.y, box.width / cards.columns, box.height / cards.rows},
                         cards.columns * cards.rows, cards.columns);
    });
  }

  const book::Solutions solutions = context.design.solutions;
  if (solutions == book::Solutions::NextPage) add_answer_page(plan_, puzzles, diagnostics_);
  const Share shown = solutions == book::Solutions::Previous ? std::exchange(waiting_, puzzles) : puzzles;
  if (slots.answers && !shown.entries.empty()) put_inset_answers(plan_, *slots.answers, shown);
}

void PuzzleRun::finish() {
  if (!plan_.context.book.is_continued) add_waiting_answers();
  waiting_ = {};
}

void PuzzleRun::add_waiting_answers() {
  if (!waiting_.entries.empty()) add_answer_page(plan_, std::exchange(waiting_, {}), diagnostics_);
}

}  // namespace gridpress::layout
