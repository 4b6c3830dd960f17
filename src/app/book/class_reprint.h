#pragma once

#include <cstddef>
#include <optional>
#include <string>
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

  /// `own` has each pupil's listed sheet, or 0.
  void hand_out(const std::vector<int>& own, Diagnostics& diagnostics);
  book::Batch whole_sheet(std::optional<int> size) const;
  /// Nothing if the sheet does not have what the pupil is to get.
  ChosenPuzzles take_sheet(const formats::Pupil& pupil, int sheet);
  /// All of the batches, or nothing.
  ChosenPuzzles take(const std::vector<book::Batch>& batches, int sheet);
  std::vector<ChosenPuzzles> outgrown_sheets(const std::vector<int>& own);
  void note_unusual_sheets(const Usual& usual, Diagnostics& diagnostics) const;
  std::string name_of_reader(std::size_t reader) const;
  void add_new_sheets(const Usual& usual, Diagnostics& diagnostics);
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
