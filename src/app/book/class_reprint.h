#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/book/chosen_puzzle.h"
#include "app/book/disguises.h"
#include "app/book/puzzle_pool.h"
#include "app/book/roster.h"

namespace gridpress::app {

/// A class set that comes back from its own list, perhaps after pupils have joined or left.
class ClassReprint {
 public:
  /// `count` is for each pupil; nothing means whole sheets.
  ClassReprint(const book::SectionSpec& section, std::size_t index, std::optional<int> count,
               const Roster& roster, PuzzlePool& pool, Disguises& disguises);

  /// Each pupil's puzzles: those listed under their name, else those of a pupil who has left, else a sheet
  /// like the others. Empty if the source lists no sheet that fits the section. Throws Error.
  std::vector<ChosenPuzzles> shares(Diagnostics& diagnostics);

 private:
  /// What new sheets take after among the reprinted ones.
  struct Usual {
    const ChosenPuzzles& by_level;
    const ChosenPuzzles& by_size;
    book::Sheets sheets;
  };

  /// For each pupil the listed sheet with their name, or nearly, from 1, or else 0.
  std::vector<int> sheets_by_name() const;
  std::vector<book::Batch> listed_share(const formats::Pupil& pupil, int sheet) const;
  /// Nothing if the sheet does not have what the pupil is to get.
  ChosenPuzzles take_sheet(const formats::Pupil& pupil, int sheet);
  ChosenPuzzles new_sheet(std::size_t reader, const Usual& usual);
  book::Sheets relation() const;
  ChosenPuzzles fresh_sheet(std::size_t reader, const Usual& usual);

  std::size_t index_;
  const book::SectionSpec& section_;
  std::optional<int> count_;
  const Roster& roster_;
  PuzzlePool& pool_;
  Disguises& disguises_;
  std::vector<ChosenPuzzles> shares_;
};

}  // namespace gridpress::app
