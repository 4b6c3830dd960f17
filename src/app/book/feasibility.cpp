#include "app/book/feasibility.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "book/questions.h"
#include "generate/refusals.h"
#include "layout/layout.h"
#include "press/limits.h"

namespace gridpress::app {
namespace {

void check_demand(const book::Spec& spec, const Roster& roster, Diagnostics& diagnostics) {
  const int volumes = spec.contents.series.volumes;
  long long printed = 0;
  std::vector<book::Batch> totals;
  for (const book::SectionSpec& section : spec.contents.sections) {
    const int count = count_for_each(section, spec.design).value_or(0);
    printed += count * std::ssize(roster.readers);
    if (printed > book::kMaxPuzzles)
      return diagnostics.add(book::located(book::too_many_puzzles(printed), section.places));
    if (section.source) continue;
    for (const book::Batch& batch : roster.demand(section, count)) {
      auto total = std::ranges::find(totals, batch.recipe, &book::Batch::recipe);
      if (total == totals.end()) total = totals.insert(total, {batch.recipe, 0});
      total->count += batch.count * volumes;
      const auto pupil = std::ranges::find_if(roster.readers, [&](const formats::Pupil& each) {
        return (each.level || each.size) &&
               std::ranges::count(roster.share(each, section, count), batch.recipe, &book::Batch::recipe) > 0;
      });
      for (Diagnostic& refusal : generate::refusals(batch.recipe, std::max(total->count, 1))) {
        if (volumes > 1 && refusal.place.key == "count") {
          refusal.cause += ", and the series needs " + counted(total->count, "puzzle") + " in all";
          refusal.cure = "lower `volumes`, or `count`, which is for each volume";
          refusal.remedies.clear();
        } else if (roster.is_class && refusal.place.key == "count") {
          refusal.cause += ", and the class needs " + counted(total->count, "puzzle") + " in all";
          refusal.cure = "lower `count`, which is for each pupil";
          refusal.remedies = {{{"sheets", "shuffled"}}};
        } else if (pupil != roster.readers.end()) {
          if (pupil->size && refusal.place.key == "size") refusal.cure = "give this pupil another size";
          if (pupil->level && refusal.place.key == "difficulty")
            refusal.cure = "give this pupil another level";
          refusal.place = pupil->place;
          refusal.remedies.clear();
        }
        diagnostics.add(book::located(refusal, section.places));
      }
    }
  }
}

/// Hex is no exception, as its digits are one less than they count for.
void check_symbols(const Variant& variant, const book::Symbols& symbols, Diagnostics& diagnostics) {
  using enum book::SymbolSet;
  const book::SymbolSet set = symbols.set.value_or(Digits);
  const auto ignores_values = [](const Rule* rule) { return rule->traits().allows_relabelling; };
  if (set == Digits || set == Numbers || set == Persian || std::ranges::all_of(variant.rules, ignores_values))
    return;
  diagnostics.warning(
      symbols.place, "the rules of " + variant.name + " go by the values of digits, which other symbols hide",
      "leave out `symbols`, or tell solvers that the first counts as 1, the second as 2, and so on");
}

/// A user's own symbols and words come in one length only.
void check_own_sizes(const book::SectionSpec& section, const Roster& roster, Diagnostics& diagnostics) {
  if (section.source || (!section.words && section.look.symbols.set != book::SymbolSet::Own)) return;
  const int size = section.recipe.kind.size;
  const auto pupil = std::ranges::find_if(
      roster.readers, [&](const formats::Pupil& each) { return each.size.value_or(size) != size; });
  if (pupil == roster.readers.end()) return;
  const char* key = section.words ? "words" : "symbols";
  diagnostics.error(
      pupil->place,
      fmt::format("this pupil has a {0}×{0} grid, but `{1}` is for {2}×{2}", *pupil->size, key, size),
      fmt::format("give the pupil size {}, or leave out `{}`", size, key));
}

void check_section_fit(const book::Design& design, const book::SectionSpec& section,
                       Diagnostics& diagnostics) {
  Diagnostics fit;
  check_symbols(*section.recipe.kind.variant, section.look.symbols, fit);
  book::check_drill(section.look, section.recipe.kind, fit);
  try {
    layout::check_fit(design, section.recipe.kind, section.look, fit);
  } catch (const Error& error) {
    fit.add(error);
  }
  for (const Diagnostic& problem : fit.all()) diagnostics.add(book::located(problem, section.places));
}

}  // namespace

std::optional<int> count_for_each(const book::SectionSpec& section, const book::Design& design) {
  if (section.count || section.source) return section.count;
  return layout::puzzles_per_page(design, section.recipe.kind, section.look);
}

void check_fit(const book::Spec& spec, Diagnostics& diagnostics) {
  book::Design design = spec.design;
  for (const book::PaperChoice& choice : spec.papers) {
    design.paper = choice.paper;
    for (const book::SectionSpec& section : spec.contents.sections) {
      if (!section.source) check_section_fit(design, section, diagnostics);
    }
  }
}

void check_feasible(const book::Spec& spec, const Roster& roster, Diagnostics& diagnostics) {
  Diagnostics trim;
  for (const book::PaperChoice& choice : spec.papers)
    press::check_trim(choice.paper, *spec.design.printer, trim);
  for (const Diagnostic& problem : trim.all()) diagnostics.add(book::located(problem, spec.contents.places));
  diagnostics.throw_if_errors(Failure::Unmet);

  check_fit(spec, diagnostics);
  for (const book::SectionSpec& section : spec.contents.sections)
    check_own_sizes(section, roster, diagnostics);
  diagnostics.throw_if_errors(Failure::BadInput);
  check_demand(spec, roster, diagnostics);
  diagnostics.throw_if_errors(Failure::BadInput);
}

}  // namespace gridpress::app
