#pragma once

#include <functional>
#include <string>

#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {

/// Reads an OpenSudoku file a tag at a time, so that its size does not matter.
class OpenSudokuScanner {
 public:
  using Sink = std::function<void(RawPuzzle game)>;

  /// Gives the games whose tags end in this line. Throws Error (BadInput) for other kinds of XML.
  void feed(const Place& line, const Sink& sink);
  /// Throws Error (BadInput) if the file ended too soon.
  void finish(const Place& last_line) const;

 private:
  bool tag_is_whole() const;
  void take_tag(const Sink& sink);

  std::string tag_;
  Place tag_place_;
  char quote_ = 0;
  bool has_root_ = false;
  bool is_open_ = false;
};

}  // namespace gridpress::formats
