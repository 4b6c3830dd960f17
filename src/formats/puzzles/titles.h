#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.h"

namespace gridpress::formats {

/// Judges lines of text by what follows them. Above a grid or a table, text is a title. In a list of
/// one puzzle a line it may as well be a ruined puzzle, so there it never passes without a word.
class Titles {
 public:
  void add(const Place& line, bool after_gap);

  void before_grid();
  /// `follows_puzzle`: this is not the file's first.
  std::optional<Diagnostic> before_line(bool follows_puzzle);
  std::optional<Diagnostic> at_end() { return before_line(true); }

 private:
  std::optional<Place> first_;  ///< Of the lines yet to be judged.
  int last_line_ = 0;
  bool stands_apart_ = false;
  bool has_titles_ = false;
  std::string pattern_;  ///< The last title that was reported, less its numbers.
};

}  // namespace gridpress::formats
