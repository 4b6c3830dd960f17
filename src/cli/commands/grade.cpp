#include <fmt/format.h>

#include <functional>
#include <string>
#include <utility>

#include "cli/puzzle_io.h"
#include "cli/terminal.h"

namespace gridpress::cli {
namespace {

Formats grade_formats() {
  using enum app::OutputFormat;
  return {Text, Line, Jsonl, Csv};
}

/// A plus marks a lower bound.
std::string rating_text(const logic::Grade& grade) {
  return to_string(grade.rating) + (grade.tier == logic::Tier::Beyond ? "+" : "");
}

/// A row for each puzzle, under a heading for each file.
class GradeTable {
 public:
  explicit GradeTable(bool names_files) : names_files_(names_files) {}

  void add(const app::Verdict& verdict) {
    if (std::exchange(file_, verdict.place.file) != verdict.place.file) {
      if (names_files_) print(fmt::format("{}{}\n", has_rows_ ? "\n" : "", file_));
      const std::string heading =
          fmt::format(kRow, "line", "level", "rating", "hardest technique", "minutes", "clues", "id");
      print(inked(Stream::Output, Ink::Bold, heading) + '\n');
    }
    const Puzzle& puzzle = verdict.record.puzzle;
    const logic::Grade& grade = *verdict.record.grade;
    const bool is_measured = puzzle.kind() == Kind{};
    has_rows_ = true;
    has_extrapolated_ = has_extrapolated_ || !is_measured;
    print(fmt::format(kRow, verdict.place.line, name_of(grade.level), rating_text(grade),
                      name_of(grade.technique),
                      fmt::format("{}{:.1f}", is_measured ? "" : "~", grade.minutes), puzzle.clue_count(),
                      puzzle_id(puzzle)) +
          '\n');
  }

  void finish() const {
    if (has_extrapolated_)
      print(inked(Stream::Output, Ink::Faint, "~ extrapolated from people's times on classic 9×9 puzzles") +
            '\n');
  }

 private:
  static constexpr std::string_view kRow = "{:>7}  {:<8}  {:<6}  {:<22}  {:>7}  {:>5}  {}";

  bool names_files_;
  std::string file_;
  bool has_rows_ = false;
  bool has_extrapolated_ = false;
};

/// The puzzle, with its grade as a comment.
std::string graded_line(const formats::Record& record) {
  const logic::Grade& grade = *record.grade;
  std::string line = formats::entry(formats::Format::Line, record);
  line.pop_back();
  return fmt::format("{}  # {} {} {} {:.2f}\n", line, name_of(grade.level), rating_text(grade),
                     name_of(grade.technique), grade.minutes);
}

int run_grade(const Arguments& arguments) {
  const app::OutputFormat format = read_format(arguments, grade_formats());
  app::PuzzleOutput output(format, print);
  GradeTable table(arguments.operands.size() > 1);
  Problems problems;
  const auto examine = [&](formats::Found found) {
    found.record.listing = {};
    app::Verdict verdict = app::graded(std::move(found));
    std::string entry = output.holds_records() ? output.prepare(verdict.record) : "";
    return std::pair(std::move(verdict), std::move(entry));
  };
  const auto accept = [&](const std::pair<app::Verdict, std::string>& result) {
    const app::Verdict& verdict = result.first;
    const bool is_sound = problems.check(verdict);
    if (output.holds_records()) output.add(verdict.record, result.second);
    if (is_sound && format == app::OutputFormat::Line) print(graded_line(verdict.record));
    if (is_sound && format == app::OutputFormat::Text) table.add(verdict);
  };
  app::PuzzleStream puzzles = open_puzzles(arguments);
  app::examine_all(puzzles, arguments.work, examine, accept, std::ref(problems));
  table.finish();
  output.finish();
  return problems.status();
}

}  // namespace

Command grade_command() {
  return {.name = "grade",
          .summary = "Print each puzzle's level, rating, hardest technique and estimated minutes.",
          .operands = "[FILE...]",
          .flags = with_reading_flags({format_flag(grade_formats())}),
          .examples = {{"grade newspaper.txt", "Prints a table."},
                       {"grade bank.sdm --format csv > graded.csv", "Saves the grades for a spreadsheet."}},
          .run = run_grade};
}

}  // namespace gridpress::cli
