#include "app/supply.h"
#include "cli/command.h"
#include "cli/key_flags.h"
#include "cli/puzzle_io.h"
#include "cli/terminal.h"
#include "config/book_reader.h"

namespace gridpress::cli {
namespace {

Formats generate_formats() { return all_formats(app::OutputFormat::Line); }

int run_generate(const Arguments& arguments) {
  Diagnostics diagnostics;
  const book::Contents contents = config::read_contents(arguments.flags, 1, diagnostics);
  const book::SectionSpec& section = contents.sections.front();
  app::PuzzleOutput output(read_format(arguments, generate_formats()), print);
  output.check_holds(section.recipe.kind, *section.count);
  app::Supply supply(contents, arguments.work, diagnostics);
  report(diagnostics.all());
  tell_seed(arguments, supply.seed());

  std::size_t made = 0;
  for (const book::Batch& batch : section.batches(*section.count)) {
    supply.generate(0, batch, [&](logic::GradedPuzzle graded) {
      output.add(formats::record_of(std::move(graded)));
      arguments.work.report("Making puzzles", ++made, *section.count);
      return true;
    });
  }
  output.finish();
  return 0;
}

}  // namespace

Command generate_command() {
  std::vector<Flag> flags = making_flags(1);
  flags.push_back(format_flag(generate_formats()));
  return {.name = "generate",
          .summary = "Print fresh puzzles.",
          .flags = std::move(flags),
          .examples = {{"generate --difficulty hard --count 10", "Ten hard puzzles, one a line."},
                       {"generate --require x-wing --format grid", "A puzzle that needs an X-Wing."},
                       {"generate --variant killer --format jsonl --seed 7",
                        "A killer with its cages, solution and grade."}},
          .run = run_generate};
}

}  // namespace gridpress::cli
