#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "app/book/puzzle_pool.h"
#include "app/book/roster.h"
#include "base/rng.h"

namespace gridpress::app {

/// Generated puzzles take this form too, so that one path leads from here to the book.
using Pile = std::vector<SourcePuzzle>;

/// Gets the puzzles of one SectionSpec and deals them to the readers.
class SectionFiller {
 public:
  /// `on_generated` is called for each fresh puzzle.
  SectionFiller(const book::Spec& spec, std::size_t section, const Roster& roster, PuzzlePool& pool,
                std::function<void()> on_generated);

  /// Each reader's puzzles in order, one reader after the other. Those that belong in separate
  /// sections of the book differ in `listing.section` or in kind. Throws Error (Unmet).
  Pile deal(Diagnostics& diagnostics);

 private:
  std::vector<Pile> deal_afresh();
  /// A class set that comes back from its own list: each pupil gets the same sheet again.
  std::vector<Pile> hand_back();
  void warn_of_missing_pupils(const Pile& pile, int listed_sheets, Diagnostics& diagnostics) const;
  std::optional<int> wanted(const book::Batch& batch) const;
  Pile obtain(const book::Batch& batch);
  void share_out(const Pile& pile, const generate::Recipe& recipe, std::vector<Pile>& hands) const;
  void put_in_order(Pile& hand) const;
  bool disguise(Pile& dealt);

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
