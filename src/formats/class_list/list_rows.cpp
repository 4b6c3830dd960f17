#include "formats/class_list/list_rows.h"

#include <set>
#include <utility>

#include "base/limits.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "formats/class_list/headings.h"
#include "formats/class_list/vocabulary.h"
#include "formats/csv.h"
#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {
namespace {

/// The lines that hold anything, each with those that its quotes run on into.
std::vector<Place> filled_lines(std::string_view text, const std::string& file) {
  constexpr std::size_t kMostOtherRows = 200;
  std::vector<Place> lines;
  bool in_quotes = false;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (in_quotes) {
      lines.back().text.append(" ").append(line);
      in_quotes = std::ranges::count(line, '"') % 2 == 0;
      continue;
    }
    if (line.find_first_not_of(" \t,;\"") == std::string_view::npos || is_separator_hint(line) ||
        line.starts_with("# "))
      continue;
    lines.push_back({file, number, std::string(line)});
    in_quotes = ends_in_quotes(line, delimiter_of(line)) ||
                ends_in_quotes(line, delimiter_of(line.substr(0, line.rfind('"'))));
    if (lines.size() > kMaxPupils + kMostOtherRows) refuse_crowd(file);
  }
  if (in_quotes) refuse(lines.back(), "a quote opens in this line and never closes", "remove the stray \"");
  return lines;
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

std::vector<std::string> cells_in(std::string_view line, char delimiter) {
  constexpr std::size_t kMostCells = 200;
  std::vector<std::string> cells = split_fields(line, delimiter);
  cells.resize(std::min(cells.size(), kMostCells));
  for (std::string& cell : cells) cell = tidied(cell);
  return cells;
}

bool parts_headings(std::span<const Place> lines, char delimiter) {
  const auto is_heading = [](const std::string& cell) {
    const std::optional<Heading> heading = heading_of(cell);
    return heading && !heading->may_be_surname && heading->rank < Rank::Person;
  };
  return std::ranges::any_of(lines.first(std::min(lines.size(), kMostTitleRows)), [&](const Place& line) {
    return delimiter_of(line.text) == delimiter &&
           std::ranges::any_of(cells_in(line.text, delimiter), is_heading);
  });
}

/// As in "Test, Sam", where the comma is part of the name.
bool are_commas_typed(std::span<const Place> lines) {
  std::vector<std::string> given_names;
  for (const Place& line : lines) {
    if (delimiter_of(line.text) != ',') continue;
    const std::vector<std::string> cells = cells_in(line.text, ',');
    if (cells.size() != 2 || line.text.find(", ") == std::string::npos || level_called(cells[1]))
      return false;
    // A title may hold a number.
    if (has_number(line.text) && &line != &lines.front()) return false;
    given_names.push_back(cells[1]);
  }
  return mostly_differ(given_names);
}

/// That of the headings, or else the one that most lines use; 0 for a single column.
char list_delimiter(std::span<const Place> lines) {
  const auto uses = [&](char delimiter) {
    return std::ranges::count_if(lines,
                                 [&](const Place& line) { return delimiter_of(line.text) == delimiter; });
  };
  const char delimiter = std::ranges::max(std::string_view("\t;,"), {}, [&](char each) {
    return std::pair(parts_headings(lines, each), uses(each));
  });
  const bool is_typed = delimiter == ',' && !parts_headings(lines, ',') && are_commas_typed(lines);
  return uses(delimiter) == 0 || is_typed ? '\0' : delimiter;
}

}  // namespace

std::vector<ListRow> split_into_rows(std::string_view text, const std::string& file) {
  // Arabic and Persian keyboards have a comma of their own.
  const std::vector<Place> lines = filled_lines(replaced(std::string(text), "،", ","), file);
  const char delimiter = list_delimiter(lines);
  std::vector<ListRow> rows;
  for (const Place& line : lines) rows.push_back({line, cells_in(line.text, delimiter)});
  std::erase_if(rows, [](const ListRow& row) { return row.filled() == 0; });
  return rows;
}

std::vector<std::string> column_of(ListRows rows, std::size_t column) {
  std::vector<std::string> values;
  for (const ListRow& row : rows) {
    if (std::string value = row.cell(column); !value.empty()) values.push_back(std::move(value));
  }
  return values;
}

std::ptrdiff_t usual_filling(ListRows rows) {
  std::vector<std::ptrdiff_t> counts(rows.size());
  std::ranges::transform(rows, counts.begin(), &ListRow::filled);
  std::ranges::sort(counts);
  return counts.empty() ? 0 : counts[counts.size() / 2];
}

bool mostly_differ(const std::vector<std::string>& values) {
  return 2 * std::set(values.begin(), values.end()).size() >= values.size();
}

void refuse_crowd(const std::string& file) {
  refuse({file}, "this class list is over the limit of " + counted(kMaxPupils, "pupil"), "split it");
}

}  // namespace gridpress::formats
