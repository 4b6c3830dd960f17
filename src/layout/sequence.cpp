#include "layout/sequence.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "layout/classroom/key.h"
#include "layout/classroom/worksheets.h"
#include "layout/matter/contents.h"
#include "layout/matter/index.h"
#include "layout/matter/openers.h"
#include "layout/matter/spare_pages.h"
#include "layout/matter/text_pages.h"
#include "layout/puzzles/answer_pages.h"
#include "layout/puzzles/puzzle_pages.h"
#include "layout/teaching/hints.h"
#include "layout/teaching/rules_page.h"
#include "layout/teaching/tutorial.h"

namespace gridpress::layout {
namespace {

/// What takes solving puzzles to find, and so is found once for all the plans of a book.
struct Solved {
  Hints hints;
  std::vector<LessonChoices> lessons;
};

void add_image_page(PagePlan& plan, const book::Art& art) {
  plan.use_art(art, art, ArtUse::Alone);
  plan.add_page(Furniture::None);
  plan.use_artwork(plan.context.design.artwork);
}

void add_matter(PagePlan& plan, const book::MatterPage& page, const Solved& solved, int contents_pages,
                Diagnostics& diagnostics) {
  using book::Matter;
  if (page.kind == Matter::Title || page.kind == Matter::Contents || page.kind == Matter::Dedication)
    plan.skip_to_recto();
  switch (page.kind) {
    case Matter::Title:
      return add_title_page(plan);
    case Matter::Owner:
      return add_owner_page(plan);
    case Matter::Copyright:
      return add_copyright_page(plan);
    case Matter::Contents:
      return add_contents(plan, contents_pages);
    case Matter::Rules:
      return add_rules(plan);
    case Matter::Techniques:
      return add_tutorial(plan, solved.lessons, diagnostics);
    case Matter::Log:
      return add_log(plan);
    case Matter::BlankGrids:
      return add_blank_grids(plan);
    case Matter::Text:
      return add_own_text(plan, page);
    case Matter::Dedication:
      return add_dedication(plan, page);
    case Matter::Image:
      return add_image_page(plan, page.art);
  }
}

void pad_for_printer(PagePlan& plan) {
  const book::Printer& printer = plan.context.printer;
  const int total = printer.padded(plan.page());
  while (total - plan.page() > printer.longest_blank_run) add_notes_page(plan);
  while (plan.page() < total) plan.add_blank_page();
}

/// The last page of a booklet lies on its outside, where no answer may show.
void close_booklet(PagePlan& plan) {
  constexpr int kPagesOnASheet = 4;
  if (plan.page() % kPagesOnASheet != 0 || !plan.references.has_answer_on(plan.page())) return;
  for (int page = 1; page < kPagesOnASheet; ++page) add_notes_page(plan);
  plan.add_blank_page();
}

void add_everything(PagePlan& plan, const Solved& solved, int contents_pages, Diagnostics& diagnostics) {
  const book::Design& design = plan.context.design;
  require_room(plan);
  if (design.cover && design.printer->opens_with_cover) plan.add_blank_page();
  // Nor may one on the first.
  if (design.booklet && design.front.empty() && design.has_inset_answers() &&
      (design.solutions == book::Solutions::UpsideDown || !plan.context.book.earlier.empty()))
    add_title_page(plan);
  for (const book::MatterPage& page : design.front)
    add_matter(plan, page, solved, contents_pages, diagnostics);
  if (plan.context.style.buttons) add_index(plan);
  if (plan.context.has_sheets()) {
    plan.skip_to_recto();
    add_worksheets(plan, diagnostics);
  } else {
    add_puzzles(plan, diagnostics);
  }
  if (design.hints) {
    plan.skip_to_recto();
    add_hints(plan, solved.hints);
  }
  if (design.solutions == book::Solutions::Back) add_solutions(plan, diagnostics);
  for (const book::MatterPage& page : design.back)
    add_matter(plan, page, solved, contents_pages, diagnostics);
  pad_for_printer(plan);
  if (design.booklet && design.includes_answers()) close_booklet(plan);
}

}  // namespace

void require_room(const PagePlan& plan) {
  const Context& context = plan.context;
  const double least = 12 * context.style.sizes.text;
  if (plan.body().width >= least && plan.body().height >= least) return;
  const bool has_art = context.design.artwork.left || context.design.artwork.right;
  throw Error(
      Failure::BadInput, {.key = context.design.margins ? "margins" : "paper"},
      fmt::format("the margins{} leave too little of {} paper for the template's {:g} pt type",
                  has_art ? " and the artwork" : "", context.design.paper.name, context.style.sizes.text),
      has_art ? "use larger paper, or leave out `artwork`" : "use larger paper or narrower margins");
}

void add_solutions(PagePlan& plan, Diagnostics& diagnostics) {
  plan.skip_to_recto();
  (plan.context.has_sheets() ? add_key : add_answers)(plan, diagnostics);
}

/// The gutter depends on the number of pages, and the length of the contents on its entries; both are known
/// only afterwards. Either can only grow, so planning again with more soon comes to an end.
std::unique_ptr<PagePlan> plan_main(const Context& context, References& references, Diagnostics& diagnostics,
                                    const Work& work) {
  Solved solved;
  if (context.design.hints) solved.hints = work_out_hints(context, work);
  if (context.design.has_page(book::Matter::Techniques)) solved.lessons = find_lessons(context.book);
  const auto gutter = [&](int count) { return context.printer.least_margins(count).inner; };
  int pages = 1;
  int contents_pages = 1;
  while (true) {
    auto plan = std::make_unique<PagePlan>(context, references, pages);
    Diagnostics found;
    add_everything(*plan, solved, contents_pages, found);
    const int contents_needed = contents_page_count(*plan);
    if (gutter(plan->page()) <= gutter(pages) && contents_needed <= contents_pages) {
      for (const Diagnostic& diagnostic : found.all()) diagnostics.add(diagnostic);
      return plan;
    }
    pages = std::max(pages, plan->page());
    contents_pages = std::max(contents_pages, contents_needed);
  }
}

}  // namespace gridpress::layout
