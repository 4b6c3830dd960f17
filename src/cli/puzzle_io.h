#pragma once

#include <string>
#include <vector>

#include "app/puzzles/puzzle_output.h"
#include "app/puzzles/puzzle_stream.h"
#include "app/puzzles/verdict.h"
#include "cli/command.h"

// What the commands that read or print puzzles have in common.
namespace gridpress::cli {

/// The formats that a command offers; the first is its default.
using Formats = std::vector<app::OutputFormat>;

/// `first`, then every format that holds puzzles.
Formats all_formats(app::OutputFormat first);
Flag format_flag(const Formats& formats);
app::OutputFormat read_format(const Arguments& arguments, const Formats& formats);

Flag alphabet_flag();
/// `own`, then the flags that settle what a puzzle file leaves open.
std::vector<Flag> with_reading_flags(std::vector<Flag> own);

/// The operands' puzzles; no operand, or "-", is standard input.
app::PuzzleStream open_puzzles(const Arguments& arguments);

/// Says on standard error that the seed was drawn at random, and how to repeat it.
void tell_seed(const Arguments& arguments, const std::string& seed);

/// Reports problems as they come, and keeps the exit status that they call for.
class Problems {
 public:
  /// Of a line that holds no puzzle.
  void operator()(const Diagnostic& remark) { add(remark, Failure::BadInput); }
  /// Whether the puzzle is sound.
  bool check(const app::Verdict& verdict);
  void add(const Diagnostic& remark, Failure failure);

  int status() const { return status_; }

 private:
  int status_ = 0;
};

/// Prints texts with an empty line between them and, if there are several, each under its place.
class PlacedTexts {
 public:
  void add(const Place& place, std::string text);
  /// Call it last, and before a message that should follow the texts so far.
  void flush(bool has_more = false);

 private:
  std::string first_heading_;
  std::string first_text_;
  bool has_printed_ = false;
};

}  // namespace gridpress::cli
