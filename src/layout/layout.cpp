#include "layout/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "layout/classroom/key.h"
#include "layout/classroom/worksheets.h"
#include "layout/grid/symbol_drawings.h"
#include "layout/matter/contents.h"
#include "layout/matter/index.h"
#include "layout/matter/openers.h"
#include "layout/matter/spare_pages.h"
#include "layout/matter/text_pages.h"
#include "layout/page/book_names.h"
#include "layout/page/buttons.h"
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

/// Fewer lines than this, or shorter ones, and no page can be set.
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

void add_solutions(PagePlan& plan, Diagnostics& diagnostics) {
  plan.skip_to_recto();
  (plan.context.has_sheets() ? add_key : add_answers)(plan, diagnostics);
}

void pad_for_printer(PagePlan& plan) {
  const book::Printer& printer = plan.context.printer;
  const int total = printer.padded(plan.page());
  while (total - plan.page() > printer.longest_blank_run) add_notes_page(plan);
  while (plan.page() < total) plan.add_blank_page();
}

void add_everything(PagePlan& plan, const Solved& solved, int contents_pages, Diagnostics& diagnostics) {
  const book::Design& design = plan.context.design;
  require_room(plan);
  if (design.cover && design.printer->opens_with_cover) plan.add_blank_page();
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

void require_symbols(const book::Symbols& symbols, int size) {
  const bool own = symbols.set == book::SymbolSet::Own;
  const auto count = own ? std::ssize(symbols.own) : symbols.set ? std::ssize(drawings(*symbols.set)) : 0;
  if (own ? count == size : count == 0 || count >= size) return;
  throw Error(Failure::BadInput, symbols.place,
              fmt::format("a {0}×{0} puzzle needs {0} symbols, but {1} has {2}", size,
                          own ? "this" : fmt::format("the set of {}", name_of(*symbols.set)), count),
              own ? fmt::format("give exactly {} different ones", size)
                  : "use `letters` or `digits`, or a list of your own images");
}

void warn_of_idle_keys(const book::Book& book, Diagnostics& diagnostics) {
  const book::Design& design = book.design;
  if (const auto obstacle = obstacle_to_buttons(book); obstacle && design.style->buttons)
    diagnostics.add(*obstacle);
  for (const book::Section& section : book.sections) {
    if (!design.has_near_answers() || !section.look.solutions_layout) continue;
    return diagnostics.warning(
        section.look.solutions_layout->place,
        fmt::format(
            "with `solutions: {}` answers go by their puzzles' pages, so `solutions_layout` has no effect",
            name_of(design.solutions)),
        "leave it out, or use `solutions: back`");
  }
}

/// Marks prompt a solver to ask what they mean, but these rules do not show in the grid at all.
void warn_of_untold_rules(const Context& context, Diagnostics& diagnostics) {
  if (context.design.has_page(book::Matter::Rules) || context.has_sheets()) return;
  for (const book::Section& section : context.book.sections) {
    const Variant& variant = *kind_of(section).variant;
    const auto is_unmarked = [](const Rule* rule) { return rule->traits().is_unmarked; };
    if (variant.peer_steps.empty() && std::ranges::none_of(variant.rules, is_unmarked)) continue;
    if (has_opener(context, section) && !has_one_kind(context.book)) continue;
    return diagnostics.warning({.key = "front"},
                               "no page tells the rule of " + variant.name + ", which its grids do not show",
                               "add `rules` to `front`");
  }
}

/// A plan for trying out sizes before there are puzzles.
struct DryRun {
  explicit DryRun(const book::Design& design) : book{.design = design} {}

  Arrangement puzzles(const Kind& kind, const book::SectionLook& look) {
    plan.use_artwork(look.artwork);
    return (context.has_sheets() ? worksheet_slots : arrange_puzzles)(plan, kind, look, warnings)
        .usual.puzzles;
  }

  Diagnostics warnings;  ///< These are for lay_out to give, which knows the final margins.
  book::Book book;
  Context context{book};
  References references;
  PagePlan plan{context, references, 1};
};

}  // namespace

LaidOut lay_out(const book::Book& book, Diagnostics& diagnostics, const Work& work) {
  for (const book::Section& section : book.sections)
    require_symbols(section.look.symbols, kind_of(section).size);
  const Context context(book);
  check_artwork(context, diagnostics);
  warn_of_idle_keys(book, diagnostics);
  warn_of_untold_rules(context, diagnostics);
  const std::string title = book_title(book);
  References references;
  const std::unique_ptr<PagePlan> main = plan_main(context, references, diagnostics, work);

  LaidOut result;
  if (book.design.solutions == book::Solutions::Separate) {
    PagePlan key(context, references, 1);
    add_solutions(key, diagnostics);
    result.solutions = key.paint(context.words.text("book.solutions_of", {{"title", title}}), work);
  }
  result.main = main->paint(title, work);
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) result.pages.push_back(references.of(entry));
  }
  return result;
}

int count_pages(const book::Book& book) {
  const Context context(book);
  References references;
  Diagnostics ignored;
  return plan_main(context, references, ignored, {})->page();
}

void check_fit(const book::Design& design, const Kind& kind, const book::SectionLook& look,
               Diagnostics& diagnostics) {
  const auto passes = [&](const auto& check) {
    try {
      check();
      return true;
    } catch (const Error& error) {
      diagnostics.add(error);
      return false;
    }
  };
  DryRun dry(design);
  if (!passes([&] { require_symbols(look.symbols, kind.size); }) || !passes([&] { require_room(dry.plan); }))
    return;
  int count = 1;
  passes([&] { count = dry.puzzles(kind, look).count(); });
  if (design.solutions == book::Solutions::None || design.solutions == book::Solutions::UpsideDown) return;
  if (!design.has_near_answers()) dry.plan.use_artwork(design.artwork);
  passes([&] {
    arrange_answers(dry.plan, kind, look, design.has_near_answers() ? std::optional(count) : std::nullopt,
                    dry.warnings);
  });
}

int puzzles_per_page(const book::Design& design, const Kind& kind, const book::SectionLook& look) {
  if (look.layout) return look.layout->count;
  Diagnostics problems;
  check_fit(design, kind, look, problems);
  return problems.error_count() > 0 ? 1 : DryRun(design).puzzles(kind, look).count();
}

}  // namespace gridpress::layout
