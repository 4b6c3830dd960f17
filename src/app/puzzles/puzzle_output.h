#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "book/design.h"
#include "formats/puzzles/writer.h"

namespace gridpress::app {

/// The values of --format. Text is a command's own readable form.
enum class OutputFormat : std::uint8_t { Line, Grid, Jsonl, Csv, Sdm, OpenSudoku, Svg, Text };
constexpr auto names_of(OutputFormat) {
  return std::array{"line", "grid", "jsonl", "csv", "sdm", "opensudoku", "svg", "text"};
}

/// Which digits go into the formats that hold only one grid.
enum class Showing : std::uint8_t { Givens, Solution };

/// Writes records as one document. Throws Error (BadInput) for what the format cannot hold.
class PuzzleOutput {
 public:
  using Print = std::function<void(std::string_view)>;

  /// `look` is for pictures.
  PuzzleOutput(OutputFormat format, Print print, Showing showing = Showing::Givens,
               book::SectionLook look = {});

  /// For a refusal before any work is done.
  void check_holds(const Kind& kind, int count) const;
  /// Whether it writes status and grade as well.
  bool holds_records() const { return format_ == OutputFormat::Jsonl || format_ == OutputFormat::Csv; }

  void add(const formats::Record& record) { add(record, prepare(record)); }
  /// The costly half of `add`, for any thread.
  std::string prepare(const formats::Record& record) const;
  void add(const formats::Record& record, std::string_view prepared);

  void finish();

 private:
  void start();

  OutputFormat format_;
  std::optional<formats::Format> file_format_;
  Print print_;
  Showing showing_;
  book::SectionLook look_;
  bool has_started_ = false;
  std::vector<formats::Record> to_draw_;
};

}  // namespace gridpress::app
