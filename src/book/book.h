#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/date.h"
#include "book/design.h"
#include "book/wordoku.h"
#include "logic/grading/grade.h"

namespace gridpress::book {

/// A puzzle as the book presents it.
struct Entry : logic::GradedPuzzle {
  int number = 1;              ///< Counts through the whole book, from any number.
  logic::Level label{};        ///< The level in the caption: the measured one, except by clue count.
  bool by_clue_count = false;  ///< Made with `grading: clues`, so the caption adds the count.
  int sheet = 0;               ///< The pupil it is for, from 1; 0 without pupils.
  std::optional<Date> date;    ///< All of a book's entries have one, or none.
  int number_on_sheet = 0;     ///< Counts through that pupil's puzzles.
  std::shared_ptr<const HiddenWord> word;  ///< All of a section's entries have one, or none.

  int printed_number() const { return sheet > 0 ? number_on_sheet : number; }
};

/// Its puzzles are all of one Kind, and there is at least one.
struct Section {
  std::string title;  ///< Empty asks for the name of its month or level.
  SectionLook look;
  std::vector<Entry> entries;                 ///< With pupils, in the order of their sheets.
  std::optional<logic::Technique> practises;  ///< From `require`.
  std::size_t spec_index = 0;                 ///< Of the SectionSpec that it was made for.

  const Symbols& symbols_of(const Entry& entry) const {
    return entry.word ? entry.word->symbols : look.symbols;
  }
};

struct Pupil {
  std::string name;  ///< An empty one is written in by hand.
  Place place;
};

/// Everything that the layout needs.
struct Book {
  Design design;
  std::vector<Section> sections;
  /// For the rules page: a gentle puzzle of each kind, since one of the book's own would be given away.
  std::map<Kind, logic::GradedPuzzle> examples;
  std::vector<Pupil> pupils;  ///< One for each sheet.
  bool hide_levels = false;   ///< Pupils have levels of their own, which their sheets must not tell.
  std::string seed;
  int generator = 0;      ///< The version for which the seed holds.
  bool is_trial = false;  ///< As Contents::is_trial.

  /// Where each section is a file of its own: the one before, and whether another follows.
  std::optional<Section> earlier;
  bool is_continued = false;
};

/// The kind that the rules page explains: the first of the commonest size, but classic among several
/// variants.
Kind common_kind(const Book& book);

/// For telling the rules of a section, since one puzzle may lack a sort of mark that the next has: a board
/// with the longest constraint of each rule that occurs.
GeometryPtr geometry_with_all_rules(const Section& section);

}  // namespace gridpress::book
