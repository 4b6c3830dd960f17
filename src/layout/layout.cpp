#include "layout/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "layout/classroom/worksheets.h"
#include "layout/copies.h"
#include "layout/grid/symbol_drawings.h"
#include "layout/matter/openers.h"
#include "layout/page/book_names.h"
#include "layout/page/buttons.h"
#include "layout/puzzles/answer_pages.h"
#include "layout/puzzles/puzzle_pages.h"
#include "layout/sequence.h"

namespace gridpress::layout {
namespace {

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
  if (!design.style->worksheet && (book.pupils.empty() || design.style->slides)) {
    const char* cure =
        design.style->slides ? "use `template: worksheet`" : "use `template: worksheet`, or give `pupils`";
    if (design.fields)
      diagnostics.warning({.key = "fields"}, "only sheets have lines to fill in, so `fields` has no effect",
                          cure);
    if (const auto& own = book.sections.front().look.instructions; own && !design.style->slides)
      diagnostics.warning(own->place, "only sheets and slides have `instructions`, so they are left out",
                          cure);
  }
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
    const bool has_rule_beside =
        context.style.slides || (has_opener(context, section) && !has_one_kind(context.book));
    if (variant.peer_steps.empty() && std::ranges::none_of(variant.rules, is_unmarked)) continue;
    if (has_rule_beside) continue;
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
  warn_of_names_without_font(context, diagnostics);
  const std::string title = book_title(book);
  References references;
  const std::unique_ptr<PagePlan> main =
      has_copies(book) ? nullptr : plan_main(context, references, diagnostics, work);

  LaidOut result;
  if (book.design.solutions == book::Solutions::Separate) {
    PagePlan key(context, references, 1);
    add_solutions(key, diagnostics);
    result.solutions = key.paint(context.words.text("book.solutions_of", {{"title", title}}), work);
  }
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) result.pages.push_back(references.of(entry));
  }
  if (main) {
    result.main = main->paint(title, work);
  } else {
    lay_out_copies(book, result, diagnostics, work);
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
