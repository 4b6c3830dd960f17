#include "app/puzzles/puzzle_output.h"

#include <utility>

#include "app/puzzles/puzzle_picture.h"
#include "base/diagnostic.h"
#include "base/strings.h"
#include "formats/puzzles/text_grid.h"

namespace gridpress::app {
namespace {

constexpr int kMostInPicture = 1000;

}  // namespace

PuzzleOutput::PuzzleOutput(OutputFormat format, Print print, Showing showing, book::SectionLook look)
    : format_(format),
      file_format_(from_name<formats::Format>(name_of(format))),
      print_(std::move(print)),
      showing_(showing),
      look_(std::move(look)) {}

void PuzzleOutput::check_holds(const Kind& kind, int count) const {
  if (file_format_) formats::check_holds(*file_format_, kind);
  if (format_ == OutputFormat::Svg && count > kMostInPicture) {
    throw Error(Failure::BadInput, {"--format"},
                "one svg picture is limited to " + counted(kMostInPicture, "puzzle"),
                "use `gridpress build` for more");
  }
}

std::string PuzzleOutput::prepare(const formats::Record& record) const {
  const bool shows_solution = showing_ == Showing::Solution;
  if (format_ == OutputFormat::Svg) return {};
  if (!file_format_) {
    return formats::text_grid(*record.puzzle.geometry,
                              shows_solution ? record.solution : record.puzzle.givens) +
           '\n';
  }
  if (!shows_solution || holds_records()) return formats::entry(*file_format_, record);
  // A finished grid needs no rules beside it.
  if (format_ == OutputFormat::Line) return to_line(record.solution) + '\n';
  return formats::entry(*file_format_, {{record.puzzle.geometry, record.solution}});
}

void PuzzleOutput::add(const formats::Record& record, std::string_view prepared) {
  start();
  print_(prepared);
  if (format_ != OutputFormat::Svg) return;
  to_draw_.push_back(record);
  check_holds(record.puzzle.kind(), static_cast<int>(to_draw_.size()));
}

void PuzzleOutput::finish() {
  if (!to_draw_.empty()) print_(puzzle_picture(to_draw_, showing_ == Showing::Solution, look_));
  if (file_format_ && has_started_) print_(formats::closing(*file_format_));
}

void PuzzleOutput::start() {
  if (!std::exchange(has_started_, true) && file_format_) print_(formats::opening(*file_format_));
}

}  // namespace gridpress::app
