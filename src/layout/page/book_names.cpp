#include "layout/page/book_names.h"

#include <algorithm>
#include <cmath>

namespace gridpress::layout {
namespace {

Range<logic::Level> levels_in(const book::Book& book) {
  Range<logic::Level> levels = levels_of(book.sections.front());
  for (const book::Section& section : book.sections) {
    const Range<logic::Level> more = levels_of(section);
    levels = {std::min(levels.low, more.low), std::max(levels.high, more.high)};
  }
  return levels;
}

std::string levels_name(const text::Catalogue& words, Range<logic::Level> levels) {
  if (levels.low == levels.high) return level_name(words, levels.low);
  return words.text("book.level_range",
                    {{"low", level_name(words, levels.low)}, {"high", level_name(words, levels.high)}});
}

std::string variant_name(const text::Catalogue& words, const Variant& variant) {
  const std::string key = "variant." + variant.name;
  if (variant.parts.empty() || words.has(key)) return words.text(key);
  return words.text("book.combined", {{"first", variant_name(words, *variant.parts[0])},
                                      {"second", variant_name(words, *variant.parts[1])}});
}

}  // namespace

std::string level_name(const text::Catalogue& words, logic::Level level) {
  return words.text("level." + std::string(name_of(level)));
}

std::string kind_name(const text::Catalogue& words, const Kind& kind) {
  std::string name = variant_name(words, *kind.variant);
  if (kind.size == Kind{}.size) return name;
  return words.text("book.sized", {{"variant", name}, {"size", kind.size}});
}

std::string book_title(const book::Book& book) {
  if (!book.design.title.empty()) return book.design.title;
  const text::Catalogue& words = *book.design.catalogue;
  if (book.sections.empty() || !has_one_kind(book)) return words.text("book.mixed_title");
  std::string kind = kind_name(words, kind_of(book.sections.front()));
  const Range<logic::Level> levels = levels_in(book);
  if (levels.low != levels.high || book.hide_levels) return kind;
  return words.text("book.title." + std::string(name_of(levels.low)), {{"kind", kind}});
}

std::string book_subtitle(const book::Book& book) {
  if (!book.design.subtitle.empty()) return book.design.subtitle;
  const bool solved = book.design.solutions == book::Solutions::Back;
  return book.design.catalogue->plural(solved ? "book.puzzles_with_solutions" : "book.puzzles",
                                       puzzle_count(book));
}

std::string section_title(const book::Book& book, const book::Section& section) {
  if (!section.title.empty()) return section.title;
  const text::Catalogue& words = *book.design.catalogue;
  if (book.hide_levels) return kind_name(words, kind_of(section));
  std::string levels = levels_name(words, levels_of(section));
  if (has_one_kind(book)) return levels;
  return words.text("book.section", {{"kind", kind_name(words, kind_of(section))}, {"level", levels}});
}

std::string number_range(const text::Catalogue& words, int first, int last) {
  return first == last ? words.number(first) : words.text("book.range", {{"first", first}, {"last", last}});
}

int par_minutes(const logic::Grade& grade, book::Pace pace) {
  if (pace == book::Pace::None) return 0;
  // The curve follows newspaper solvers' medians (docs/difficulty.md), and would cross ours at four hours.
  const double casual = std::max<double>(grade.minutes, 3.4 * std::pow(grade.minutes, 0.78));
  const double minutes = pace == book::Pace::Casual ? casual : grade.minutes;
  // The estimate is too rough to tell 43 minutes from 45.
  const int step = minutes < 20 ? 1 : 5;
  return std::max(1, static_cast<int>(std::lround(minutes / step)) * step);
}

bool has_one_kind(const book::Book& book) {
  return std::ranges::all_of(book.sections, [&](const book::Section& section) {
    const Kind& first = kind_of(book.sections.front());
    return kind_of(section).size == first.size && kind_of(section).variant == first.variant;
  });
}

int puzzle_count(const book::Book& book) {
  std::size_t count = 0;
  for (const book::Section& section : book.sections) count += section.entries.size();
  return static_cast<int>(count);
}

Range<logic::Level> levels_of(const book::Section& section) {
  const auto [lowest, highest] = std::ranges::minmax_element(section.entries, {}, &book::Entry::label);
  return {lowest->label, highest->label};
}

}  // namespace gridpress::layout
