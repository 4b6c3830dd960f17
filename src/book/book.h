#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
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
  std::shared_ptr<const HiddenWord> word;             ///< All of a section's entries have one, or none.
  std::shared_ptr<const Questions> questions;         ///< In place of all its givens; null prints those.
  std::shared_ptr<const Questions> listed_questions;  ///< Those that its source has.

  int printed_number() const { return sheet > 0 ? number_on_sheet : number; }
};

/// Its puzzles are all of one Kind, and there is at least one.
struct Section {
  std::string title;  ///< Empty asks for the name of its month or level.
  SectionLook look;
  std::vector<Entry> entries;                 ///< With pupils, in the order of their sheets.
  std::optional<logic::Technique> practises;  ///< From `require`.
  std::size_t spec_index = 0;                 ///< Of the SectionSpec that it was made for.
  /// As readers count the sections, from 1. Pupils with grids of different sizes have theirs in sections of
  /// one part.
  int part = 1;
  int week = 0;  ///< As SectionSpec::week.

  const Symbols& symbols_of(const Entry& entry) const {
    return entry.word ? entry.word->symbols : look.symbols;
  }
};

struct Pupil {
  std::string name;  ///< An empty one is written in by hand.
  Place place;
  std::shared_ptr<const text::Catalogue> catalogue;  ///< Null for the book's language.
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

  /// Where each part is printed on its own: the one before, and whether another follows.
  std::vector<Section> earlier;
  bool is_continued = false;
  int owner = 0;  ///< The sheet of the pupil whose own copy this is; 0 for the whole book.

  bool has_parts() const { return !sections.empty() && sections.front().part != sections.back().part; }
  /// The language of the pupil with that sheet, or the book's.
  const std::shared_ptr<const text::Catalogue>& catalogue_for(int sheet) const {
    return sheet > 0 && pupils[sheet - 1].catalogue ? pupils[sheet - 1].catalogue : design.catalogue;
  }
};

/// Each pupil's puzzles in sections of their own, by sheet.
std::map<int, std::vector<Section>> sections_by_pupil(std::span<const Section> sections);
/// The runs of sections that belong to one part.
std::vector<std::span<const Section>> parts_of(const Book& book);

/// The kind that the rules page explains: the first of the commonest size, but classic among several
/// variants.
Kind common_kind(const Book& book);

/// For telling the rules of a section, since one puzzle may lack a sort of mark that the next has: a board
/// with the longest constraint of each rule that occurs.
GeometryPtr geometry_with_all_rules(const Section& section);

}  // namespace gridpress::book
