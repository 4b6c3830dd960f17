#pragma once

#include <vector>

#include "book/spec.h"
#include "formats/class_list/class_list.h"

namespace gridpress::app {

/// Those who each get the section's count of puzzles: the pupils, or else one nameless reader.
struct Roster {
  std::vector<formats::Pupil> readers;
  bool is_class = false;
  book::Sheets sheets = book::Sheets::Different;

  /// What one reader gets from a section. A pupil's own level replaces the section's.
  static std::vector<book::Batch> share(const formats::Pupil& reader, const book::SectionSpec& section,
                                        int count);
  /// What all of them need together: one batch for each level.
  std::vector<book::Batch> demand(const book::SectionSpec& section, int count) const;
};

Roster read_roster(const book::Contents& contents, Diagnostics& diagnostics);

}  // namespace gridpress::app
