#include "app/puzzles/shuffle.h"

#include <fmt/format.h>

#include <functional>
#include <string>

#include "base/seed.h"
#include "base/strings.h"
#include "book/spec.h"
#include "cli/key_flags.h"
#include "cli/puzzle_io.h"
#include "cli/terminal.h"
#include "config/settings.h"
#include "config/values.h"

namespace gridpress::cli {
namespace {

int run_shuffle(const Arguments& arguments) {
  app::PuzzleOutput output(read_format(arguments, all_formats(app::OutputFormat::Line)), print);
  const config::Node* count_flag = arguments.flag("count");
  const int count = count_flag == nullptr ? 1 : config::read_integer(*count_flag, {1, book::kMaxPuzzles});
  const config::Node* seed_flag = arguments.flag("seed");
  const std::string seed = seed_flag == nullptr ? fresh_seed() : config::read_seed(*seed_flag);
  Rng rng(hash_text(seed));
  Problems problems;
  bool has_copies = false;
  const auto accept = [&](const app::Verdict& verdict) {
    if (!problems.check(verdict)) return;
    output.check_holds(verdict.record.puzzle.kind(), count);
    const int made = app::shuffled_copies(verdict.record, count, rng,
                                          [&](const formats::Record& copy) { output.add(copy); });
    has_copies = true;
    if (made == count) return;
    problems.add(
        {verdict.place,
         fmt::format("the rules of this puzzle allow only {}, not {}", counted(made, "disguise"), count),
         "lower --count"},
        Failure::Unmet);
  };
  app::PuzzleStream puzzles = open_puzzles(arguments);
  app::examine_all(puzzles, arguments.work, output.holds_records() ? app::graded : app::solved, accept,
                   std::ref(problems));
  output.finish();
  flush_output();
  if (has_copies) tell_seed(arguments, seed);
  return problems.status();
}

}  // namespace

Command shuffle_command() {
  return {.name = "shuffle",
          .summary = "Print different-looking copies of a puzzle that are exactly as hard.",
          .operands = "[FILE]",
          .flags = with_reading_flags({{"count", "N", "how many copies of each puzzle (default: 1)"},
                                       key_flag("seed"),
                                       format_flag(all_formats(app::OutputFormat::Line))}),
          .examples = {{"shuffle puzzle.txt --count 30", "Prints one copy for each pupil of a class."}},
          .run = run_shuffle};
}

}  // namespace gridpress::cli
