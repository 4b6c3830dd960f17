#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "app/book/chosen_puzzle.h"
#include "app/book/disguises.h"
#include "app/book/puzzle_pool.h"
#include "app/book/roster.h"

namespace gridpress::app {

/// Gets the puzzles of one SectionSpec and shares them among the readers.
class SectionFiller {
 public:
  /// `first_day` counts the dates that earlier sections and volumes have taken. `on_generated` is called for
  /// each fresh puzzle.
  SectionFiller(const book::Spec& spec, std::size_t section, int first_day, const Roster& roster,
                PuzzlePool& pool, std::function<void()> on_generated);

  /// Each reader's puzzles in order, one reader after the other. Throws Error (Unmet).
  ChosenPuzzles fill(Diagnostics& diagnostics);

 private:
  ChosenPuzzles fill_part(Diagnostics& diagnostics);
  void gather_sections(ChosenPuzzles& chosen) const;
  std::vector<ChosenPuzzles> new_shares();
  void warn_of_missing_pupils(const ChosenPuzzles& puzzles, Diagnostics& diagnostics) const;
  ChosenPuzzles obtain(const book::Batch& batch);
  void share_out(const ChosenPuzzles& puzzles, const book::Batch& batch,
                 std::vector<ChosenPuzzles>& shares) const;
  void put_in_order(ChosenPuzzles& share) const;
  void put_on_dates(ChosenPuzzles& share, Diagnostics& diagnostics) const;

  const book::Spec& spec_;
  std::size_t index_;
  book::SectionSpec section_;
  int first_day_;
  const Roster& roster_;
  PuzzlePool& pool_;
  std::function<void()> on_generated_;
  std::optional<int> count_;  ///< For each reader; nothing for all of a source.
  bool may_split_;            ///< Into several sections of the book.
  Disguises disguises_;
};

}  // namespace gridpress::app
