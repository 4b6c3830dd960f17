#pragma once

#include <span>
#include <string>
#include <vector>

#include "layout/page/context.h"

namespace gridpress::layout {

/// The puzzles that one reader gets from one section.
struct Share {
  const book::Section* section = nullptr;
  std::span<const book::Entry> entries;
  int sheet = 0;          ///< As book::Entry::sheet.
  bool is_first = false;  ///< That reader's puzzles start here,
  bool is_last = false;   ///< and end here.

  /// At most `count` of the puzzles, from that index on.
  Share slice(std::size_t from, std::size_t count) const;
};

/// All of a book's puzzles.
std::vector<Share> shares_of(const book::Book& book, book::Collate order);

/// Empty without pupils, for one who is known only by number, and for a name that no font has.
std::string pupil_name(const Context& context, int sheet);
void warn_of_names_without_font(const Context& context, Diagnostics& diagnostics);
/// The pupil's name, or else "Sheet 7"; empty without pupils.
std::string sheet_title(const Context& context, int sheet);

/// The user's title, or else the kind of puzzle. It never tells a level, which the sheets may have to hide.
std::string worksheet_title(const book::Book& book, const book::Section& section);

/// What a sheet tells its reader to do: the user's words, or else any sums and the rules in a sentence.
std::string instruction(const Context& context, const Geometry& geometry, const book::SectionLook& look);

}  // namespace gridpress::layout
