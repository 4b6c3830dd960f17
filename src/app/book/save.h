#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/book/build.h"
#include "app/book/series.h"
#include "platform/files.h"

namespace gridpress::app {

/// Throws Error (BadInput) if a list of the run would replace one that it excludes.
void check_exclusions_are_safe(const book::Spec& spec);

/// Throws Error (Unmet) at once if the run's files could not be saved, rather than after the work.
void check_writable(const book::Spec& spec);

/// Gives a series or a dated book without a seed that of its list on disk, so that volumes or days can be
/// added.
void resume_growing_book(book::Spec& spec, Diagnostics& diagnostics);

/// Gives a spec without a seed that of its puzzle list on disk, so that pictures show the book as it was
/// built.
void resume_built_book(book::Spec& spec, Diagnostics& diagnostics);

/// Writes all files of a run beside `output`, or none. Throws Error (Unmet).
class BookSaver {
 public:
  explicit BookSaver(std::filesystem::path output) : output_(std::move(output)) {}

  /// Puts them on disk under other names, and returns their paths.
  std::vector<std::filesystem::path> stage(const Printing& printing, const std::vector<BuiltFile>& files);
  /// An earlier list of other puzzles, or a PDF from another program, is kept under a backup name, with a
  /// note in `diagnostics`.
  void commit(Diagnostics& diagnostics);

 private:
  struct File {
    std::filesystem::path path;
    std::uint64_t puzzles = 0;  ///< For a list, a hash of their ids.
  };

  void add_companions(const Printing& printing);
  void warn_of_stale_files(Diagnostics& diagnostics) const;

  std::filesystem::path output_;
  StagedFiles staged_;
  std::vector<File> files_;
  std::set<std::filesystem::path> companions_;  ///< Names that would pass for files of this run.
};

}  // namespace gridpress::app
