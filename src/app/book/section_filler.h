#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include "app/book/puzzle_pool.h"
#include "app/book/roster.h"
#include "base/rng.h"

namespace gridpress::app {

/// A puzzle on its way into the book. Fresh ones take this form too, so that one path leads there.
struct ChosenPuzzle : SourcePuzzle {
  std::optional<logic::Level> section_level;  ///< The level asked for, where each level gets a section.

  /// Puzzles that differ in this belong in separate sections of the book.
  using SectionKey = std::tuple<int, std::optional<logic::Level>, Kind>;
  SectionKey section_key() const { return {listing.section, section_level, puzzle.kind()}; }
};
using ChosenPuzzles = std::vector<ChosenPuzzle>;

/// Gets the puzzles of one SectionSpec and shares them among the readers.
class SectionFiller {
 public:
  /// `on_generated` is called for each fresh puzzle.
  SectionFiller(const book::Spec& spec, std::size_t section, const Roster& roster, PuzzlePool& pool,
                std::function<void()> on_generated);

  /// Each reader's puzzles in order, one reader after the other. Throws Error (Unmet).
  ChosenPuzzles fill(Diagnostics& diagnostics);

 private:
  std::vector<ChosenPuzzles> new_shares();
  /// A class set that comes back from its own list: each pupil gets the same sheet again.
  std::vector<ChosenPuzzles> listed_shares();
  void warn_of_missing_pupils(const ChosenPuzzles& puzzles, int listed_sheets,
                              Diagnostics& diagnostics) const;
  ChosenPuzzles from_source(const book::Batch& batch, std::optional<int> sheet = {});
  ChosenPuzzles obtain(const book::Batch& batch);
  void share_out(const ChosenPuzzles& puzzles, const generate::Recipe& recipe,
                 std::vector<ChosenPuzzles>& shares) const;
  void put_in_order(ChosenPuzzles& share) const;
  bool disguise(ChosenPuzzles& chosen);

  const book::Spec& spec_;
  std::size_t index_;
  const book::SectionSpec& section_;
  const Roster& roster_;
  PuzzlePool& pool_;
  std::function<void()> on_generated_;
  std::optional<int> count_;  ///< For each reader; nothing for all of a source.
  bool may_split_;            ///< Into several sections of the book.
  Rng rng_;
};

}  // namespace gridpress::app
