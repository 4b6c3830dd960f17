#include "layout/puzzles/puzzle_pages.h"

#include <string>

#include "explain/technique.h"
#include "layout/classroom/slides.h"
#include "layout/classroom/tiles.h"
#include "layout/grid/grid_painter.h"
#include "layout/grid/legend.h"
#include "layout/matter/openers.h"
#include "layout/page/book_names.h"
#include "layout/puzzles/quotes.h"

namespace gridpress::layout {
namespace {

double legend_room(const PagePlan& plan, const Kind& kind, const book::SectionLook& look) {
  return plan.context.style.legend ? legend_height(plan.context, look.symbols, kind.size, plan.body().width)
                                   : 0;
}

/// What is left of a page for its grids.
Rect grid_area(const PagePlan& plan, Furniture furniture, const Kind& kind, const book::SectionLook& look) {
  const double legend = legend_room(plan, kind, look);
  return plan.body(furniture).inset(
      {0, 0, quote_room(plan) + (legend > 0 ? legend + plan.context.style.sizes.text : 0), 0});
}

void put_legend(PagePlan& plan, const book::Section& section, Furniture furniture) {
  const Context& context = plan.context;
  const double height = legend_room(plan, kind_of(section), section.look);
  if (height == 0) return;
  const Rect above = grid_area(plan, furniture, kind_of(section), section.look);
  plan.put({0, above.bottom() + context.style.sizes.text, above.width, height},
           [&context, &section](Canvas& canvas, const Rect& box) {
             draw_legend(canvas, context, section.look.symbols, kind_of(section).size, box);
           });
}

/// Sections that practise different techniques often share a level, and so a title.
void mark_section(PagePlan& plan, const book::Section& section) {
  const text::Catalogue& words = plan.context.words;
  std::string title = section_title(plan.context.book, section);
  if (section.practises && section.title.empty())
    title += words.text("caption.joint") + explain::technique_name(words, *section.practises);
  plan.mark(title, 0, &section);
}

/// `pages` counts the book's pages of puzzles.
void add_section(PagePlan& plan, PuzzleRun& run, const book::Section& section, std::size_t& pages,
                 Diagnostics& diagnostics) {
  const Context& context = plan.context;
  const std::string title = section_title(context.book, section);
  const bool opened = has_opener(context, section);
  if (opened || pages == 0) plan.skip_to_recto();
  if (opened) {
    add_opener(plan, section);
    mark_section(plan, section);
  }

  plan.use_artwork(section.look.artwork);
  SectionSlots slots = arrange_puzzles(plan, kind_of(section), section.look, diagnostics);
  if (context.book.owner > 0 && !section.look.layout) {
    const int full = slots.usual.puzzles.count();
    slots.request.count = slots_for(static_cast<int>(section.entries.size()), full);
    if (slots.request.count != full) slots.usual = arrange_page(context, slots.request, diagnostics);
  }
  const Share all{&section, section.entries};
  const bool is_projected = has_slides(plan, section);
  const std::size_t per_page = is_projected ? 1 : slots.usual.puzzles.count();
  const std::string owner = sheet_title(context, context.book.owner);
  for (std::size_t from = 0; from < section.entries.size(); from += per_page) {
    if (is_projected) {
      add_slide(plan, section, section.entries[from], pages++);
      if (from == 0 && !opened) mark_section(plan, section);
      if (context.design.solutions == book::Solutions::NextPage)
        add_answer_slide(plan, section, section.entries[from]);
      continue;
    }
    const PageSlots page = run.prepare(slots);
    const Furniture furniture = page.puzzles.is_taller ? Furniture::Foot : Furniture::Full;
    plan.add_page(furniture, owner.empty() ? title : owner + context.words.text("caption.joint") + title);
    if (from == 0 && !opened) mark_section(plan, section);
    put_quote(plan, plan.body(furniture), pages++);
    put_legend(plan, section, furniture);
    run.put(page, all.slice(from, per_page));
  }
  if (&section == &context.book.sections.back()) run.finish();
  if (context.design.tiles)
    add_tiles(plan, section, plan.grid_painter(section, slots.usual.puzzles.side)->cell_side());
}

}  // namespace

SectionSlots arrange_puzzles(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                             Diagnostics& diagnostics) {
  const Context& context = plan.context;
  const SlotRequest request{kind,
                            look,
                            GridUse::Puzzle,
                            grid_area(plan, Furniture::Full, kind, look),
                            CaptionPainter::usual_room(context, look),
                            CaptionPainter::tighter_rooms(context),
                            grid_area(plan, Furniture::Foot, kind, look)};
  return {request, arrange_page(context, request, diagnostics)};
}

void add_puzzles(PagePlan& plan, Diagnostics& diagnostics) {
  PuzzleRun run(plan, diagnostics);
  run.resume(plan.context.book.owner, [&](const book::Section& earlier) {
    plan.use_artwork(earlier.look.artwork);
    return arrange_puzzles(plan, kind_of(earlier), earlier.look, diagnostics).usual.puzzles.count();
  });
  std::size_t pages = 0;
  for (const book::Section& section : plan.context.book.sections)
    add_section(plan, run, section, pages, diagnostics);
  plan.use_artwork(plan.context.design.artwork);
}

}  // namespace gridpress::layout
