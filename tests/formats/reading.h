#pragma once

#include <string>
#include <variant>
#include <vector>

#include "formats/puzzles/reader.h"

namespace gridpress::testing {

inline const std::string kFirstPuzzle =
    "8.......49..1.3.....7.8.....7..618.3.1.3.8.5.5.324..1.....9.1.....6.5..82.......6";
inline const std::string kSecondPuzzle =
    ".9...527.47.....19...8..5...5..2....8.......5....7..2...6..9...51.....93.397...5.";

/// All that the reader makes of a file.
struct FileContents {
  std::vector<formats::Found> found;
  std::vector<std::string> puzzles;
  std::string errors;
  std::string notes;
};

inline FileContents read_all(const InputFile& file, const formats::ReadOptions& options = {}) {
  FileContents contents;
  formats::Reader reader(file, options);
  while (const auto reading = reader.next()) {
    if (const auto* found = std::get_if<formats::Found>(&*reading)) {
      contents.found.push_back(*found);
      contents.puzzles.push_back(to_line(found->record.puzzle.givens));
    } else {
      const auto& remark = std::get<Diagnostic>(*reading);
      (remark.severity == Severity::Error ? contents.errors : contents.notes) += describe(remark) + '\n';
    }
  }
  return contents;
}

inline FileContents read_all(const std::string& text, const formats::ReadOptions& options = {}) {
  return read_all(InputFile::in_memory("f", text), options);
}

}  // namespace gridpress::testing
