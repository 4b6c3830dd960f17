#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/puzzles/puzzle_files.h"
#include "book/spec.h"
#include "generate/generator.h"
#include "platform/work.h"

namespace gridpress::app {

/// Hands out the puzzles of one book, fresh or from its sources, and none of them twice.
class PuzzlePool {
 public:
  /// Reads `exclude` and every source, so that no fresh puzzle can repeat one of theirs.
  PuzzlePool(const book::Contents& contents, const Work& work, Diagnostics& diagnostics);

  /// The user's, or that of the book being reprinted, or else a fresh one.
  const std::string& seed() const { return origin_.seed; }
  int generator_version() const { return origin_.generator; }

  /// Generates a batch of the section with that index. Throws Error (Unmet).
  void generate(std::size_t section, const book::Batch& batch, const generate::Generator::Sink& sink);

  /// The section's source puzzles that fit the recipe and are still free, in the order of the file:
  /// `count` of them, or all. A `sheet` narrows them to those listed for that pupil.
  /// Throws Error (Unmet) if there are too few.
  std::vector<SourcePuzzle> select(std::size_t section, const generate::Recipe& recipe,
                                   std::optional<int> count, std::optional<int> sheet = {});

  /// The number of pupils that the section's source was printed for; 0 if it is no class set.
  int sheets_in_source(std::size_t section) const;

 private:
  using Sources = std::map<std::string, std::vector<SourcePuzzle>>;

  static Sources read_sources(const book::Contents& contents, const Work& work, Diagnostics& diagnostics);
  static formats::Listing origin_of(const book::Contents& contents, const Sources& sources);
  void read_exclusions();
  void drop_repeats();
  /// Throws, or warns if the section can do without.
  void report_shortage(const book::SectionSpec& spec, const generate::Recipe& recipe, std::ptrdiff_t found,
                       std::optional<int> count);

  const book::Contents& contents_;
  const Work& work_;
  Diagnostics& diagnostics_;
  Sources sources_;  ///< The puzzles that are still free, by file name.
  formats::Listing origin_;
  generate::Generator generator_;
};

}  // namespace gridpress::app
