#include "formats/puzzles/titles.h"

#include <fmt/format.h>

#include <utility>

#include "formats/csv.h"

namespace gridpress::formats {

void Titles::add(const Place& line, bool after_gap) {
  last_line_ = line.line;
  if (first_) return;
  first_ = line;
  stands_apart_ = after_gap;
}

void Titles::before_grid() {
  first_.reset();
  has_titles_ = true;
}

std::optional<Diagnostic> Titles::before_line(bool follows_puzzle) {
  if (!first_) return std::nullopt;
  const Place place = *std::exchange(first_, std::nullopt);
  const bool is_one_line = place.line == last_line_;
  const std::string lines =
      is_one_line ? "this line holds" : fmt::format("lines {} to {} hold", place.line, last_line_);
  if (follows_puzzle && !has_titles_ && !stands_apart_) {
    return Diagnostic{place, lines + " no puzzle", "mend it, or start it with # if it is a comment"};
  }
  // "Puzzle 2" needs no word after "Puzzle 1".
  const std::string pattern = plain_heading(place.text);
  if (std::exchange(has_titles_, true) && is_one_line && !pattern.empty() && pattern == pattern_)
    return std::nullopt;
  pattern_ = pattern;
  return Diagnostic{place, lines + " no puzzle, only a title or a remark", "start it with # to say so",
                    follows_puzzle ? Severity::Warning : Severity::Note};
}

}  // namespace gridpress::formats
