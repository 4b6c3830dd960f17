#pragma once

#include <optional>
#include <vector>

#include "book/spec.h"
#include "formats/class_list/class_list.h"

namespace gridpress::app {

/// Those who each get the section's count of puzzles: the pupils, or else one nameless reader.
struct Roster {
  std::vector<formats::Pupil> readers;
  bool is_class = false;
  book::Sheets sheets = book::Sheets::Different;
  /// Where the sections get harder: the level at which they start.
  std::optional<logic::Level> rises_from;

  /// What one reader gets from a section. A pupil's own size replaces the section's. So does their level,
  /// which then rises as the sections do, as far as the grid goes.
  std::vector<book::Batch> share(const formats::Pupil& reader, const book::SectionSpec& section,
                                 int count) const;
  /// What all of them need together: one batch for each size and level.
  std::vector<book::Batch> demand(const book::SectionSpec& section, int count) const;
};

Roster read_roster(const book::Contents& contents, Diagnostics& diagnostics);

}  // namespace gridpress::app
