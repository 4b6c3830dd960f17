#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "cli/puzzle_io.h"
#include "cli/terminal.h"
#include "formats/puzzles/text_grid.h"

namespace gridpress::cli {
namespace {

/// On a terminal the givens are bold and the rest coloured.
std::string solved_grid(const formats::Record& record) {
  std::vector<std::string> cells;
  for (std::size_t cell = 0; cell < record.solution.size(); ++cell) {
    const Ink ink = record.puzzle.givens[cell] == kBlank ? Ink::Cyan : Ink::Bold;
    cells.push_back(inked(Stream::Output, ink, std::string(1, digit_char(record.solution[cell]))));
  }
  return formats::text_grid(*record.puzzle.geometry, cells);
}

std::string rival_grids(const app::Verdict& verdict) {
  const std::vector<Digits>& rivals = verdict.rivals;
  std::string text = "Two of the solutions, with brackets where they differ:\n";
  for (const Digits& rival : rivals) {
    std::vector<std::string> cells;
    for (std::size_t cell = 0; cell < rival.size(); ++cell) {
      const char digit = digit_char(rival[cell]);
      cells.push_back(rivals[0][cell] == rivals[1][cell]
                          ? fmt::format(" {} ", digit)
                          : inked(Stream::Output, Ink::Yellow, fmt::format("[{}]", digit)));
    }
    text += formats::text_grid(*verdict.record.puzzle.geometry, cells, {.cell_width = 3, .gap = 0});
  }
  return text;
}

int run_solve(const Arguments& arguments) {
  const app::OutputFormat format = read_format(arguments, all_formats(app::OutputFormat::Text));
  const bool is_text = format == app::OutputFormat::Text;
  app::PuzzleOutput output(format, print, app::Showing::Solution);
  PlacedTexts texts;
  Problems problems;
  const auto has_output = [&](const app::Verdict& verdict) {
    return verdict.is_sound() || output.holds_records() || (is_text && !verdict.rivals.empty());
  };
  const auto examine = [&](formats::Found found) {
    std::pair result{app::solved(std::move(found)), std::string()};
    app::Verdict& verdict = result.first;
    verdict.record.listing = {};
    if (!has_output(verdict)) return result;
    result.second = !is_text             ? output.prepare(verdict.record)
                    : verdict.is_sound() ? solved_grid(verdict.record)
                                         : rival_grids(verdict);
    return result;
  };
  const auto accept = [&](std::pair<app::Verdict, std::string> result) {
    const app::Verdict& verdict = result.first;
    if (verdict.remark) texts.flush(true);
    problems.check(verdict);
    if (!has_output(verdict)) return;
    if (is_text) return texts.add(verdict.place, std::move(result.second));
    output.add(verdict.record, result.second);
  };
  app::PuzzleStream puzzles = open_puzzles(arguments);
  app::examine_all(puzzles, arguments.work, examine, accept, [&](const Diagnostic& remark) {
    texts.flush(true);
    problems(remark);
  });
  texts.flush();
  output.finish();
  return problems.status();
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Print each puzzle's solution, or say why there is not exactly one.",
          .operands = "[FILE...]",
          .flags = with_reading_flags({format_flag(all_formats(app::OutputFormat::Text))}),
          .examples = {{"solve SUDOKU.TXT", "Prints the solved grid."},
                       {"solve bank.sdm --format jsonl", "Prints a record with a status for every puzzle."}},
          .run = run_solve};
}

}  // namespace gridpress::cli
