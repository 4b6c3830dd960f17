#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "app/book/puzzle_pool.h"
#include "app/book/read_spec.h"
#include "cli/command.h"
#include "cli/key_flags.h"
#include "cli/puzzle_io.h"
#include "cli/terminal.h"

namespace gridpress::cli {
namespace {

Formats generate_formats() { return all_formats(app::OutputFormat::Line); }

/// The puzzle keys that shape only a page. They are taken so that one set of flags serves `build` too.
struct LookKey {
  std::string_view name;
  bool shows_in_svg;
};
constexpr std::array<LookKey, 4> kLookKeys{
    {{"symbols", true}, {"pencil_marks", true}, {"layout", false}, {"solutions_layout", false}}};

void warn_of_idle_flags(const Arguments& arguments, app::OutputFormat format, Diagnostics& diagnostics) {
  for (const LookKey& key : kLookKeys) {
    const config::Node* flag = arguments.flag(key.name);
    if (flag == nullptr || (key.shows_in_svg && format == app::OutputFormat::Svg)) continue;
    diagnostics.warning(
        flag->place, "this flag has no effect here",
        key.shows_in_svg ? "use --format svg, or `gridpress build`" : "use `gridpress build`");
  }
}

void print_fresh(const book::SectionSpec& section, app::PuzzlePool& pool, app::PuzzleOutput& output,
                 const Work& work) {
  std::size_t made = 0;
  for (const book::Batch& batch : section.batches(*section.count)) {
    pool.generate(0, batch, [&](logic::GradedPuzzle graded) {
      output.add(formats::record_of(std::move(graded)));
      work.report("Making puzzles", ++made, *section.count);
      return true;
    });
  }
}

/// Nothing without a source.
std::vector<app::SourcePuzzle> selection(const book::SectionSpec& section, app::PuzzlePool& pool) {
  std::vector<app::SourcePuzzle> puzzles;
  if (!section.source) return puzzles;
  for (const book::Batch& batch : section.batches(section.count.value_or(0))) {
    std::ranges::move(pool.select(0, batch, section.count ? std::optional(batch.count) : std::nullopt),
                      std::back_inserter(puzzles));
  }
  std::ranges::sort(puzzles, {}, [](const app::SourcePuzzle& puzzle) { return puzzle.listing.number; });
  return puzzles;
}

int run_generate(const Arguments& arguments) {
  Diagnostics diagnostics;
  const book::Contents contents = app::read_contents(arguments.flags, 1, diagnostics);
  const book::SectionSpec& section = contents.sections.front();
  const app::OutputFormat format = read_format(arguments, generate_formats());
  warn_of_idle_flags(arguments, format, diagnostics);
  app::PuzzleOutput output(format, print, app::Showing::Givens, section.look);
  if (!section.source) output.check_holds(section.recipe.kind, *section.count);
  app::PuzzlePool pool(contents, arguments.work, diagnostics);
  const std::vector<app::SourcePuzzle> selected = selection(section, pool);
  report(std::exchange(diagnostics, {}).all());

  if (section.source) {
    for (const app::SourcePuzzle& puzzle : selected) output.add(formats::record_of(puzzle));
  } else {
    tell_seed(arguments, pool.seed());
    print_fresh(section, pool, output, arguments.work);
  }
  output.finish();
  flush_output();
  report(diagnostics.all());
  return 0;
}

}  // namespace

Command generate_command() {
  std::vector<Flag> flags = making_flags(1);
  flags.insert(flags.end(), {key_flag("source"), key_flag("alphabet"), format_flag(generate_formats())});
  for (const LookKey& key : kLookKeys) {
    flags.emplace_back(key_flag(key.name)).group =
        key.shows_in_svg ? "For --format svg" : "Taken as by build, to no effect";
  }
  return {.name = "generate",
          .summary = "Print fresh puzzles, or a selection from a source.",
          .flags = std::move(flags),
          .examples = {{"generate --difficulty hard --count 10", "Ten hard puzzles, one a line."},
                       {"generate --require x-wing --format grid", "A puzzle that needs an X-Wing."},
                       {"generate --variant killer --format jsonl --seed 7",
                        "A killer with its cages, solution and grade."}},
          .run = run_generate};
}

}  // namespace gridpress::cli
