#pragma once

#include <vector>

#include "base/diagnostic.h"
#include "formats/puzzles/reader.h"
#include "logic/grading/grade.h"
#include "platform/input_file.h"
#include "platform/work.h"

namespace gridpress::app {

struct SourcePuzzle : logic::GradedPuzzle {
  Place place;
  formats::Listing listing;  ///< What a puzzle list says of it.
  int position = 0;          ///< Among the puzzles of its file, from 1.

  /// The level that its list gives it, or else the measured one.
  logic::Level label() const { return listing.label.value_or(grade.level); }
};

/// For `source`: every puzzle of the file in its order, verified and graded, repeats included.
/// Notes and warnings go to `diagnostics`. Throws Error naming the lines at fault: BadInput if any
/// cannot be read, else Unmet if any puzzle lacks exactly one solution.
std::vector<SourcePuzzle> read_source(const InputFile& file, const formats::ReadOptions& options,
                                      const Work& work, Diagnostics& diagnostics);

/// For `exclude`: every puzzle of the file, unverified. Throws Error (BadInput) naming bad lines.
std::vector<Puzzle> read_puzzles(const InputFile& file, Diagnostics& diagnostics);

/// What a puzzle list says of each puzzle. Faults are left for `read_source` to name.
std::vector<formats::Listing> read_listings(const InputFile& file);

}  // namespace gridpress::app
