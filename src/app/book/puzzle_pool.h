#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/book/listed_class.h"
#include "app/book/source_stock.h"
#include "book/spec.h"
#include "generate/generator.h"
#include "platform/work.h"

namespace gridpress::app {

/// Hands out the puzzles of one book or series, fresh or from its sources, and none of them twice.
class PuzzlePool {
 public:
  /// Reads `exclude` and every source, so that no fresh puzzle can repeat one of theirs.
  PuzzlePool(const book::Contents& contents, const Work& work, Diagnostics& diagnostics);

  /// The user's, or that of the book being reprinted, or else a fresh one.
  const std::string& seed() const { return origin_.seed; }
  int generator_version() const { return origin_.generator; }

  /// Gives later batches the random streams of that volume. The first has those of a single book.
  void start_volume(int number);

  /// Generates a batch of the section with that index, from random streams that `salt` can change. Throws
  /// Error.
  void generate(std::size_t section, const book::Batch& batch, const generate::Generator::Sink& sink,
                std::uint64_t salt = 0);

  /// The section's source puzzles that fit the batch and are still free, in the order of the file:
  /// `count` of them, or all. Throws Error (Unmet) if there are too few.
  std::vector<SourcePuzzle> select(std::size_t section, const book::Batch& batch, std::optional<int> count);
  /// The same, but as many as there are, up to `most`. A `sheet` narrows them to those listed for that pupil.
  std::vector<SourcePuzzle> take(std::size_t section, const book::Batch& batch, int most,
                                 std::optional<int> sheet = {});
  /// How many `take` could give.
  std::ptrdiff_t stock(std::size_t section, const book::Batch& batch, std::optional<int> sheet = {}) const;

  /// Empty for a section without a source.
  const ListedClass& listed(std::size_t section) const;

  /// Call it once the last book is full.
  void note_unused() const;

 private:
  struct Stock {
    std::vector<SourcePuzzle> read;  ///< Until the constructor has sifted them into `free`.
    std::ptrdiff_t read_count = 0;
    SourceStock free;
    ListedClass listed;
  };
  using Sources = std::map<std::string, Stock>;

  static Sources read_sources(const book::Contents& contents, const Work& work, Diagnostics& diagnostics);
  static formats::Listing origin_of(const book::Contents& contents, const Sources& sources);
  void read_exclusions();
  void drop_repeats();
  /// So that some days of a dated list can be reprinted. A list without that day is left whole.
  void drop_days_before(Date first);
  /// Throws, or warns if the section can do without.
  void report_shortage(const book::SectionSpec& spec, const book::Batch& batch, std::ptrdiff_t found,
                       std::optional<int> count);

  const book::Contents& contents_;
  const Work& work_;
  Diagnostics& diagnostics_;
  Sources sources_;  ///< By file name.
  formats::Listing origin_;
  generate::Generator generator_;
  std::uint64_t volume_salt_ = 0;
};

}  // namespace gridpress::app
