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

std::string date_range(const text::Catalogue& words, Date first, Date last, DateForm form) {
  if (first == last) return date_text(words, first, form);
  const DateForm first_form = first.year() == last.year() ? DateForm::Short : form;
  return words.text("date.range",
                    {{"first", date_text(words, first, first_form)}, {"last", date_text(words, last, form)}});
}

/// Its month, unless it goes beyond that or shares it with a neighbour.
std::string dated_title(const book::Book& book, const book::Section& section) {
  const auto month = [](const book::Entry& entry) { return entry.date->year() / entry.date->month(); };
  const book::Entry& first = section.entries.front();
  const book::Entry& last = section.entries.back();
  const bool is_shared = std::ranges::any_of(book.sections, [&](const book::Section& other) {
    return other.entries.front().number != first.number &&
           (month(other.entries.front()) == month(first) || month(other.entries.back()) == month(first));
  });
  const text::Catalogue& words = *book.design.catalogue;
  return is_shared || month(first) != month(last)
             ? date_range(words, *first.date, *last.date, DateForm::ShortWithYear)
             : date_text(words, *first.date, DateForm::Month);
}

/// Its one month, its year if it runs from January to December, or else its first and last day.
std::string period_of(const book::Book& book) {
  const text::Catalogue& words = *book.design.catalogue;
  const Date first = *book.sections.front().entries.front().date;
  const Date last = *book.sections.back().entries.back().date;
  const bool is_one_year = first.year() == last.year();
  if (is_one_year && first.month() == last.month()) return date_text(words, first, DateForm::Month);
  return is_one_year && last.month() - first.month() == std::chrono::months(11)
             ? date_text(words, first, DateForm::Year)
             : date_range(words, first, last, DateForm::ShortWithYear);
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
  const bool solved = book.design.includes_answers();
  return after_period(book, book.design.catalogue->plural(
                                solved ? "book.puzzles_with_solutions" : "book.puzzles", puzzle_count(book)));
}

std::string after_period(const book::Book& book, const std::string& text) {
  if (!is_dated(book)) return text;
  const std::string period = period_of(book);
  if (book.design.title.find(period) != std::string::npos) return text;
  return text.empty() ? period : period + book.design.catalogue->text("caption.joint") + text;
}

std::string section_title(const book::Book& book, const book::Section& section) {
  if (section.week > 0) return book.design.catalogue->text("worksheet.week", {{"number", section.week}});
  if (!section.title.empty()) return section.title;
  if (is_dated(book)) return dated_title(book, section);
  const text::Catalogue& words = *book.design.catalogue;
  if (book.hide_levels) return kind_name(words, kind_of(section));
  std::string levels = levels_name(words, levels_of(section));
  if (has_one_kind(book)) return levels;
  return words.text("book.section", {{"kind", kind_name(words, kind_of(section))}, {"level", levels}});
}

std::string part_title(const book::Book& book, const book::Section& section) {
  if (book.pupils.empty() || !section.title.empty() || is_dated(book)) return section_title(book, section);
  return book.design.catalogue->text("opener.part", {{"number", section.part}});
}

bool is_dated(const book::Book& book) {
  return !book.sections.empty() && book.sections.front().entries.front().date;
}

bool is_month(const book::Book& book, const book::Section& section) {
  const auto is_named_after = [&](const book::Entry& entry) {
    return section_title(book, section) == date_text(*book.design.catalogue, *entry.date, DateForm::Month);
  };
  return is_dated(book) && is_named_after(section.entries.front()) && is_named_after(section.entries.back());
}

DateForm label_form(const book::Book& book) {
  const Date first = *book.sections.front().entries.front().date;
  const Date last = *book.sections.back().entries.back().date;
  return last < first + std::chrono::years(1) ? DateForm::Short : DateForm::ShortWithYear;
}

std::string entry_name(const book::Book& book, const book::Entry& entry) {
  const text::Catalogue& words = *book.design.catalogue;
  return entry.date ? date_text(words, *entry.date, DateForm::Full)
                    : words.text("caption.puzzle", {{"number", entry.printed_number()}});
}

std::string entry_label(const book::Book& book, const book::Entry& entry) {
  const text::Catalogue& words = *book.design.catalogue;
  return entry.date ? date_text(words, *entry.date, label_form(book)) : words.number(entry.printed_number());
}

std::string label_range(const book::Book& book, const book::Entry& first, const book::Entry& last) {
  const text::Catalogue& words = *book.design.catalogue;
  return first.date ? date_range(words, *first.date, *last.date, label_form(book))
                    : number_range(words, first.printed_number(), last.printed_number());
}

double label_width(const book::Book& book, const text::Style& type) {
  book::Entry widest = book.sections.back().entries.back();
  if (widest.date) widest.date = widest_date(*book.design.catalogue, label_form(book), type);
  return text::shape(entry_label(book, widest), type).width;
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
