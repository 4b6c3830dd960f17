#pragma once

#include <string>

#include "base/range.h"
#include "book/book.h"
#include "layout/page/dates.h"
#include "text/catalogue.h"

// What a book calls itself and its parts, in its language.
namespace gridpress::layout {

std::string level_name(const text::Catalogue& words, logic::Level level);
/// "Killer Sudoku", or "Sudoku 6×6" where the size is not the usual 9.
std::string kind_name(const text::Catalogue& words, const Kind& kind);

/// The user's, or one made from the size and level.
std::string book_title(const book::Book& book);
/// The user's, or one that counts the puzzles.
std::string book_subtitle(const book::Book& book);
/// The text after the year or days that a dated book covers, unless its title tells them.
std::string after_period(const book::Book& book, const std::string& text);
/// The user's, or its month or dates, or the level's name, with the kind's if the book has several kinds.
std::string section_title(const book::Book& book, const book::Section& section);
/// The same, but it tells the parts of a class set apart, whose levels may be hidden or differ by pupil.
std::string part_title(const book::Book& book, const book::Section& section);

bool is_dated(const book::Book& book);
/// Whether it holds the book's puzzles of one month, and is named after that.
bool is_month(const book::Book& book, const book::Section& section);
/// The shortest that tells all of the book's days apart.
DateForm label_form(const book::Book& book);

/// "Puzzle 12", or its date in full.
std::string entry_name(const book::Book& book, const book::Entry& entry);
/// What answers, hints and lists go by: "12", or "Jan 12".
std::string entry_label(const book::Book& book, const book::Entry& entry);
/// "1–12", or "Jan 1 – Jan 12".
std::string label_range(const book::Book& book, const book::Entry& first, const book::Entry& last);
/// The width that the book's labels need in that type.
double label_width(const book::Book& book, const text::Style& type);

/// "1–12", or "7" alone.
std::string number_range(const text::Catalogue& words, int first, int last);
/// The estimated solving time, rounded as a book would print it; 0 for Pace::None.
int par_minutes(const logic::Grade& grade, book::Pace pace);

/// Whether all its puzzles are of one size and variant.
bool has_one_kind(const book::Book& book);
int puzzle_count(const book::Book& book);
Range<logic::Level> levels_of(const book::Section& section);
inline const Kind& kind_of(const book::Section& section) { return section.entries.front().puzzle.kind(); }

}  // namespace gridpress::layout
