#include "formats/class_list/class_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include <fmt/ranges.h>
#include "base/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "formats/class_list/headings.h"
#include "formats/csv.h"
#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {
namespace {

constexpr std::size_t kMostTitleRows = 10;
constexpr std::size_t kMostColumns = 200;
constexpr int kMostBadRows = 20;

using Columns = std::vector<Column>;
using Entries = std::vector<std::string>;

[[noreturn]] void refuse_crowd(const InputFile& file) {
  refuse({file.name()}, "this class list is over the limit of " + counted(kMaxPupils, "pupil"), "split it");
}

/// The lines that hold anything, each with those that its quotes run on into.
std::vector<Place> filled_rows(const InputFile& file) {
  const std::string text = read_text_file(file);
  std::vector<Place> rows;
  bool in_quotes = false;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (in_quotes) {
      rows.back().text.append(" ").append(line);
      in_quotes = std::ranges::count(line, '"') % 2 == 0;
      continue;
    }
    if (line.find_first_not_of(" \t,;\"") == std::string_view::npos || is_separator_hint(line) ||
        line.starts_with("# "))
      continue;
    rows.push_back({file.name(), number, std::string(line)});
    in_quotes = ends_in_quotes(line, delimiter_of(line)) ||
                ends_in_quotes(line, delimiter_of(line.substr(0, line.rfind('"'))));
    if (rows.size() > kMaxPupils + 2 * kMostTitleRows) refuse_crowd(file);
  }
  if (in_quotes) refuse(rows.back(), "a quote opens in this line and never closes", "remove the stray \"");
  return rows;
}

/// Single spaces between words, and accents joined with their letters.
std::string tidied(std::string_view text) {
  std::u32string tidy;
  for (const char32_t character : decode_utf8(composed(text))) {
    const bool is_space = character <= U' ' || character == U'\u00a0' || character == U'\u3000';
    if (character == U'\ufeff' || character == U'\u200b') continue;
    if (!is_space || (!tidy.empty() && tidy.back() != U' ')) tidy += is_space ? U' ' : character;
  }
  return std::string(trim(encode_utf8(tidy)));
}

Entries entries_of(const Place& row, char delimiter) {
  Entries entries = split_fields(row.text, delimiter);
  while (!entries.empty() && entries.back().empty()) entries.pop_back();
  if (entries.size() > kMostColumns)
    refuse(row, "this row has over 200 columns", "keep the names and levels only");
  for (std::string& entry : entries) entry = tidied(entry);
  return entries;
}

bool has_number(std::string_view text) {
  return ascii_digits(text).find_first_of("0123456789") != std::string::npos;
}
bool holds_name(Column column) { return column != Column::Other && column != Column::Level; }

/// Nothing unless the row is a header. "Pupil 1" is a pupil, but "Apellido 1" a heading.
std::optional<Columns> headed_columns(const Place& row) {
  Columns columns;
  for (const std::string& entry : entries_of(row, delimiter_of(row.text))) {
    const Column column = column_headed(entry);
    columns.push_back(column != Column::Last && has_number(entry) ? Column::Other : column);
  }
  return std::ranges::any_of(columns, holds_name) ? std::optional(columns) : std::nullopt;
}

/// Without a header: levels by their words, names by having letters first and varying.
Column guess_column(const Entries& values, bool has_name) {
  const auto is_level = [](const std::string& value) { return level_called(value).has_value(); };
  const auto is_data = [](const std::string& value) {
    return ascii_digits(value).find_first_of("0123456789") == 0 || value.find('@') != std::string::npos;
  };
  if (has_name && 2 * std::ranges::count_if(values, is_level) > std::ssize(values)) return Column::Level;
  if (values.empty() || std::ranges::all_of(values, is_data)) return Column::Other;
  const bool is_code = std::ranges::all_of(
      values, [](const std::string& value) { return value.size() == 1 || has_number(value); });
  return has_name && is_code &&
                 std::ranges::all_of(
                     values, [&](const std::string& v) { return v.size() == 1 || v == values.front(); })
             ? Column::Other
             : Column::Name;
}

Columns guessed_columns(std::span<const Place> rows, char delimiter) {
  if (delimiter == 0) return {Column::Name};
  std::vector<Entries> by_column;
  for (const Place& row : rows) {
    const Entries entries = entries_of(row, delimiter);
    by_column.resize(std::max(by_column.size(), entries.size()));
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (!entries[i].empty()) by_column[i].push_back(entries[i]);
    }
  }
  Columns columns;
  for (const Entries& values : by_column)
    columns.push_back(guess_column(values, std::ranges::any_of(columns, holds_name)));
  return columns;
}

/// The one that most rows use. In "Test, Sam" the comma is part of the name.
char usual_delimiter(std::span<const Place> rows) {
  const auto uses = [&](char delimiter) {
    return std::ranges::count_if(rows, [&](const Place& row) { return delimiter_of(row.text) == delimiter; });
  };
  const char delimiter = std::ranges::max(std::string_view("\t;,"), {}, uses);
  if (uses(delimiter) == 0) return 0;
  const auto is_typed_name = [](const Place& row) {
    const Entries entries = entries_of(row, ',');
    return entries.size() < 2 ? row.text.find(',') == std::string::npos
                              : entries.size() == 2 && row.text.find(", ") != std::string::npos &&
                                    !level_called(entries[1]) && !has_number(entries[0]);
  };
  return delimiter == ',' && std::ranges::all_of(rows, is_typed_name) ? '\0' : delimiter;
}

bool is_hangul(std::string_view text) {
  return !text.empty() &&
         std::ranges::all_of(decode_utf8(text), [](char32_t c) { return c >= U'가' && c <= U'힣'; });
}

std::string name_in(const Entries& entries, const Columns& columns) {
  const auto joined = [&](Column wanted) {
    std::string text;
    for (std::size_t i = 0; i < std::min(entries.size(), columns.size()); ++i) {
      if (columns[i] == wanted) text += entries[i] + ' ';
    }
    return tidied(text);
  };
  std::string first = joined(Column::First);
  std::string last = joined(Column::Last);
  const std::string name = joined(Column::Name);
  // "Name" is the family name beside "Vorname", and the given name beside "Apellidos".
  if (std::ranges::count(columns, Column::First) == 0) {
    first = name;
  } else if (std::ranges::count(columns, Column::Last) == 0) {
    last = name;
  }
  if (name.starts_with(first + ' ') || name.ends_with(' ' + last) || (first.empty() && last.empty()))
    return name;
  if (is_hangul(first) && is_hangul(last)) return last + first;
  return tidied(first + ' ' + joined(Column::Infix) + ' ' + last);
}

Pupil pupil_in(const Place& row, const Entries& entries, const Columns& columns) {
  if (entries.size() > columns.size()) {
    refuse(row,
           fmt::format("this row has {}, but the header has {}", counted(std::ssize(entries), "column"),
                       columns.size()),
           "give each column a heading, and put a name with a comma in quotes");
  }
  Pupil pupil{name_in(entries, columns), std::nullopt, row};
  if (pupil.name.empty()) refuse(row, "this row has no name", "fill it in, or remove the row");
  const std::size_t column = std::ranges::find(columns, Column::Level) - columns.begin();
  if (column >= entries.size() || entries[column].empty()) return pupil;
  pupil.level = level_called(entries[column]);
  if (!pupil.level) {
    const std::vector<std::string> levels(kNames<logic::Level>.begin(), kNames<logic::Level>.end());
    refuse(row, fmt::format("'{}' is not a level", entries[column]), suggestion(entries[column], levels));
  }
  return pupil;
}

/// How a list is laid out, and the rows below its header.
struct ListLayout {
  std::span<const Place> rows;
  char delimiter = 0;
  Columns columns;
};

ListLayout find_layout(std::span<const Place> rows, Diagnostics& diagnostics) {
  // A title such as "Students" may stand above the header, so the last candidate counts.
  for (std::size_t i = std::min(rows.size(), kMostTitleRows); i-- > 0;) {
    const auto columns = headed_columns(rows[i]);
    const auto repeats = [&](const Place& row) { return row.text == rows[i].text; };
    if (!columns || std::ranges::any_of(rows.first(i), repeats)) continue;
    for (const Place& title : rows.first(i))
      diagnostics.note(title, "this line stands above the header, so it is not a pupil");
    const char delimiter = delimiter_of(rows[i].text);
    ListLayout layout{rows.subspan(i + 1), delimiter, *columns};
    layout.columns.resize(std::min(split_fields(rows[i].text, delimiter).size(), kMostColumns),
                          Column::Other);
    return layout;
  }
  const char delimiter = usual_delimiter(rows);
  ListLayout layout{rows, delimiter, guessed_columns(rows, delimiter)};
  if (std::ranges::count(layout.columns, Column::Name) > 1) {
    diagnostics.note(rows.front(),
                     "the list has no header, so each name is made of all the columns that hold words",
                     "to choose, add a header such as: first name, last name, level");
  }
  return layout;
}

}  // namespace

std::vector<Pupil> read_class_list(const InputFile& file, Diagnostics& diagnostics) {
  const std::vector<Place> rows = filled_rows(file);
  const ListLayout layout = find_layout(rows, diagnostics);
  const Place* header =
      layout.rows.size() < rows.size() ? &rows[rows.size() - layout.rows.size() - 1] : nullptr;
  std::vector<Pupil> pupils;
  Diagnostics problems;
  for (const Place& row : layout.rows) {
    if (header != nullptr && row.text == header->text) continue;
    try {
      const Entries entries = entries_of(row, layout.delimiter);
      const bool is_edge = &row == &rows.front() || &row == &rows.back();
      if (is_edge && !entries.empty() && is_about_class(fmt::format("{}", fmt::join(entries, " "))) &&
          (header == nullptr || entries.size() <= 2)) {
        diagnostics.note(row, "this line is taken as a title or a total, not as a pupil");
      } else {
        pupils.push_back(pupil_in(row, entries, layout.columns));
      }
    } catch (const Error& error) {
      problems.add(error);
      if (problems.error_count() >= kMostBadRows) break;
    }
  }
  problems.throw_if_errors(Failure::BadInput);
  if (pupils.empty()) refuse({file.name()}, "this class list has no names", "write one name a line");
  if (pupils.size() > kMaxPupils) refuse_crowd(file);
  return pupils;
}

}  // namespace gridpress::formats
