#include "formats/class_list/columns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "formats/class_list/vocabulary.h"
#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {
namespace {

using Values = std::vector<std::string>;

bool most_are(const Values& values, auto test) {
  return 2 * std::ranges::count_if(values, test) > std::ssize(values);
}
bool has_space(const std::string& value) { return value.find(' ') != std::string::npos; }
bool is_level(const std::string& value) { return level_called(value).has_value(); }
bool is_stated_level(const std::string& value) { return level_stated(value).has_value(); }
bool is_size(const std::string& value) { return size_stated(value).has_value(); }
bool is_language(const std::string& value) { return language_called(value).has_value(); }
bool is_role(const std::string& value) { return term_of(value) == Term::Pupil || is_staff_role(value); }

/// A number, a date or an address.
bool is_data(const std::string& value) {
  return ascii_digits(value).find_first_of("0123456789") == 0 || value.find('@') != std::string::npos;
}

std::size_t width_of(ListRows rows) {
  std::size_t width = 0;
  for (const ListRow& row : rows) width = std::max(width, row.cells.size());
  return width;
}

/// In a language that we lack, a header still shows by its words above numbers.
bool heads_numbers(ListRows rows) {
  for (std::size_t column = 0; column < rows.front().cells.size(); ++column) {
    const Values below = column_of(rows.subspan(1), column);
    const std::string& top = rows.front().cells[column];
    if (!top.empty() && !has_number(top) && !is_data(top) && !below.empty() &&
        below.size() + 1 == rows.size() && std::ranges::all_of(below, is_data))
      return true;
  }
  return false;
}

/// The less a cell's words prove, the more the rest must bear them out.
bool looks_like_header(ListRows rows, std::size_t index) {
  const ListRow& row = rows[index];
  const std::ptrdiff_t usual = usual_filling(rows.subspan(index + 1));
  const bool has_plain_header_below = std::ranges::any_of(
      rows.subspan(index + 1, std::min(kMostTitleRows, rows.size() - index - 1)),
      [&](const ListRow& other) { return other.cells != row.cells && is_plain_header(other); });
  const auto known = std::ranges::count_if(row.cells, [](const std::string& cell) {
    return (term_of(cell) != Term::Unknown && term_of(cell) != Term::Filler) || heading_of(cell);
  });
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::optional<Heading> heading = heading_of(row.cells[column]);
    if (!heading || !heading->is_of_name()) continue;
    const bool is_title =
        row.filled() < (heading->rank == Rank::Unsure ? usual : std::min<std::ptrdiff_t>(usual, 2));
    const bool is_a_role = heading->rank == Rank::Person && most_are(column_of(rows, column), is_role);
    const bool is_surname = heading->may_be_surname && known < 2 &&
                            (index > 0 || row.filled() > 1 || heading->may_be_first_name) &&
                            !(heading->may_be_first_name && heads_numbers(rows.subspan(index)));
    // Further down a bare list, "Sam Nome" is a pupil.
    const bool is_pupil = heading->rank == Rank::Unsure && index > 0 && usual <= 1;
    // "Students: 28" and "Assignment name" also stand above tables.
    const bool is_label =
        (heading->rank >= Rank::Person || row.cells[column].ends_with(':')) && has_plain_header_below;
    if (!is_title && !is_a_role && !is_surname && !is_pupil && !is_label) return true;
  }
  return false;
}

/// The column that a row heads with this text, in any letter case.
std::optional<std::size_t> column_headed(const ListRow& row, const std::string& text) {
  const auto found = std::ranges::find(row.cells, caseless(text), caseless);
  return found == row.cells.end() ? std::nullopt : std::optional<std::size_t>(found - row.cells.begin());
}

/// From a number, or from a letter as spreadsheets show them.
std::optional<std::size_t> column_numbered(const std::string& text) {
  const std::string plain = lower_case(ascii_digits(text));
  if (plain.size() == 1 && plain[0] >= 'a' && plain[0] <= 'z') return plain[0] - 'a';
  const bool is_number =
      !plain.empty() && plain.size() <= 3 && plain.find_first_not_of("0123456789") == plain.npos;
  return is_number ? std::optional<std::size_t>(std::stoi(plain) - 1) : std::nullopt;
}

/// "1 (stest), 2 (Sam), 3 (Test)".
std::string shown(const Columns& columns) {
  constexpr std::size_t kMostShown = 12;
  constexpr std::size_t kLongestSample = 16;
  std::vector<std::string> samples;
  for (const auto& [index, heading, sample] : filled_columns(columns)) {
    const std::u32string text = decode_utf8(heading.empty() ? sample : heading).substr(0, kLongestSample);
    if (samples.size() < kMostShown) samples.push_back(fmt::format("{} ({})", index + 1, encode_utf8(text)));
  }
  return listed(samples, "and");
}

void choose_wanted(Columns& columns, std::span<const std::string> wanted) {
  for (const std::string& text : wanted) {
    std::optional<std::size_t> column = column_numbered(text);
    if (!column && columns.header != nullptr) column = column_headed(*columns.header, text);
    if (!column || column_of(columns.body, *column).empty()) {
      refuse({.key = "pupil_columns"},
             fmt::format("{} has no names in a column `{}`", columns.body.front().place.file, text),
             "give numbers or headings from its columns: " + shown(columns));
    }
    columns.joined.push_back(*column);
  }
}

void choose_by_headings(Columns& columns) {
  std::multimap<Rank, std::pair<Part, std::size_t>> ranked;
  for (std::size_t column = 0; column < columns.header->cells.size(); ++column) {
    const std::optional<Heading> heading = heading_of(columns.header->cells[column]);
    if (heading && !column_of(columns.body, column).empty())
      ranked.insert({heading->rank, {heading->part, column}});
  }
  std::map<Part, Rank> best;
  for (const auto& [rank, choice] : ranked) {
    const auto [part, column] = choice;
    const auto [top, is_first] = best.emplace(part, rank);
    // Only another form of the same name may stand in: a second "First name" is someone else's.
    if (is_first || (rank > top->second && rank <= Rank::Legal)) columns.parts[part].push_back(column);
  }
  if (!best.contains(Part::Whole)) return;

  const auto is_sure = [&](Part part) { return best.contains(part) && best.at(part) != Rank::Unsure; };
  const Values wholes = column_of(columns.body, columns.parts.at(Part::Whole).front());
  const bool has_pieces = best.contains(Part::First) || best.contains(Part::Last);
  // "van der Proef" is only a surname.
  const bool are_whole = most_are(
      wholes, [](const std::string& name) { return has_space(name) && (name[0] < 'a' || name[0] > 'z'); });
  if ((is_sure(Part::First) && is_sure(Part::Last)) || (has_pieces && most_are(wholes, is_data)) ||
      (!is_sure(Part::Whole) && (is_sure(Part::First) || is_sure(Part::Last)) && !are_whole)) {
    columns.parts.erase(Part::Whole);
  } else if (are_whole && best.contains(Part::First) && best.at(Part::First) != Rank::Plain) {
    columns.has_nicknames = best.at(Part::First) == Rank::Preferred;
    if (!columns.has_nicknames) columns.parts.erase(Part::First);
    columns.parts.erase(Part::Last);
  }
}

/// A code such as "F", "4b" or "S1001" is no name, unless the list has nothing else.
void choose_by_contents(Columns& columns) {
  const auto is_code = [](const std::string& value) { return value.size() == 1 || has_number(value); };
  const auto is_grid = [](const std::string& value) { return value.size() > 2 && is_size(value); };
  std::vector<std::size_t> codes;
  for (std::size_t column = 0; column < width_of(columns.body); ++column) {
    const Values values = column_of(columns.body, column);
    if (values.empty()) continue;
    if (column > 0 && most_are(values, is_level)) {
      columns.parts[Part::Level].push_back(column);
    } else if (column > 0 && most_are(values, is_grid)) {
      columns.parts[Part::Size].push_back(column);
    } else if (column > 0 && values.size() > 1 && most_are(values, is_language)) {
      columns.parts[Part::Language].push_back(column);
    } else if (column > 0 && most_are(values, is_role)) {
      columns.parts[Part::Role].push_back(column);
    } else if (!most_are(values, is_data) || width_of(columns.body) == 1) {
      (most_are(values, is_code) ? codes : columns.joined).push_back(column);
    }
  }
  if (columns.joined.empty() && !codes.empty()) columns.joined = {codes.front()};
}

/// Two columns of words pass as first and last names, unless they look otherwise.
void settle_doubt(const Columns& columns, Diagnostics& diagnostics) {
  const std::vector<std::size_t>& joined = columns.joined;
  if (joined.size() == 1) return;
  const Place place{columns.body.front().place.file};
  const std::string cure = "name them with `pupil_columns`, or add a header such as: first name, last name";
  const auto varies = [&](std::size_t column) { return mostly_differ(column_of(columns.body, column)); };
  if (joined.size() != 2 || !std::ranges::all_of(joined, varies) ||
      most_are(column_of(columns.body, joined.front()), has_space)) {
    refuse(place, "no header says which columns hold the names: " + shown(columns), cure);
  }
  diagnostics.warning(place,
                      fmt::format("no header says which columns hold the names, so {} and {} are taken: {}",
                                  joined[0] + 1, joined[1] + 1, shown(columns)),
                      cure);
}

void warn_of_second_list(const Columns& columns, Diagnostics& diagnostics) {
  const std::size_t column = columns.of_name().front();
  const Values& headings = columns.header->cells;
  if (std::ranges::count(headings, headings[column]) == 1) return;
  diagnostics.warning(columns.header->place,
                      fmt::format("several columns are headed {}, and only column {} is read",
                                  columns.label(column), column + 1),
                      "if two lists stand side by side, put one below the other");
}

/// Whether the column says something that a pupil's sheets can follow.
bool is_meant(Part part, const Values& values, std::size_t rows) {
  if (part == Part::Size) return std::ranges::any_of(values, is_size);
  if (part == Part::Language) return std::ranges::any_of(values, is_language);
  const Values levels(kNames<logic::Level>.begin(), kNames<logic::Level>.end());
  const auto is_named = [&](const std::string& value) {
    return is_level(value) || nearest_word(value, levels);
  };
  // One number for all is the school's year.
  const bool are_groups = std::ranges::all_of(values, is_stated_level) &&
                          std::ranges::count(values, values.front()) < static_cast<std::ptrdiff_t>(rows);
  return are_groups || std::ranges::any_of(values, is_named);
}

/// A university's export has a "Level" of its own, but a list without further columns was written for us.
void choose_settings(Columns& columns, Diagnostics& diagnostics) {
  std::size_t used = columns.of_name().size();
  std::vector<Part> doubtful;
  for (const Part part : {Part::Level, Part::Size, Part::Language}) {
    if (!columns.parts.contains(part)) continue;
    columns.parts[part].resize(1);
    if (is_meant(part, column_of(columns.body, columns.parts[part].front()), columns.body.size())) {
      ++used;
    } else {
      doubtful.push_back(part);
    }
  }
  columns.is_export = filled_columns(columns).size() > used + std::min<std::size_t>(doubtful.size(), 1);
  if (!columns.is_export) return;
  for (const Part part : doubtful) {
    const std::size_t column = columns.parts.extract(part).mapped().front();
    const Setting setting = setting_of(part);
    const Values values = column_of(columns.body, column);
    const auto stray =
        part == Part::Level ? std::ranges::find_if_not(values, is_stated_level) : values.begin();
    if (stray == values.end()) {
      diagnostics.warning(
          columns.header->place,
          fmt::format("the column {} has {} for everyone, like a school year, and is passed over",
                      columns.label(column), values.front()),
          "for one level for all, use `difficulty`");
      continue;
    }
    diagnostics.warning(
        columns.header->place,
        fmt::format("the column {} holds no puzzle {}s, but \"{}\", and is passed over",
                    columns.label(column), setting.noun, *stray),
        fmt::format("to give pupils their own {}s, write {}", setting.noun, listed(setting.choices)));
  }
}

}  // namespace

Setting setting_of(Part part) {
  if (part == Part::Size) return {"size", {"4", "6", "8", "9", "10", "12", "16", "25"}};
  if (part == Part::Language) return {"language", language_codes()};
  Setting level{"level", {kNames<logic::Level>.begin(), kNames<logic::Level>.end()}};
  level.choices.insert(level.choices.end(), {"1", "2", "3"});
  return level;
}

std::string Columns::text(const ListRow& row, Part part) const {
  if (!parts.contains(part)) return {};
  for (const std::size_t column : parts.at(part)) {
    if (!row.cell(column).empty()) return row.cell(column);
  }
  return {};
}

std::string Columns::label(std::size_t column) const {
  const std::string heading = header != nullptr ? header->cell(column) : "";
  return heading.empty() ? std::to_string(column + 1) : '"' + heading + '"';
}

std::vector<std::size_t> Columns::of_name() const {
  std::vector<std::size_t> all = joined;
  for (const Part part : {Part::First, Part::Whole, Part::Infix, Part::Last, Part::SecondLast}) {
    if (parts.contains(part)) all.push_back(parts.at(part).front());
  }
  return all;
}

Columns divide_rows(ListRows rows, std::span<const std::string> wanted) {
  for (std::size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
    const auto heads = [&](const std::string& text) {
      return !column_numbered(text) && column_headed(rows[index], text);
    };
    const bool goes_by_numbers = std::ranges::all_of(
        wanted, [](const std::string& text) { return column_numbered(text).has_value(); });
    if (goes_by_numbers ? looks_like_header(rows, index) : std::ranges::any_of(wanted, heads))
      return {&rows[index], rows.first(index), rows.subspan(index + 1)};
  }
  // Without a header, a title shows by standing alone above a table.
  const bool is_table = usual_filling(rows.subspan(rows.size() / 2)) > 2;
  std::size_t titles = 0;
  while (is_table && rows[titles].filled() == 1) ++titles;
  if (is_table && heads_numbers(rows.subspan(titles)))
    return {&rows[titles], rows.first(titles), rows.subspan(titles + 1)};
  return {nullptr, rows.first(titles), rows.subspan(titles)};
}

std::vector<ListColumn> filled_columns(const Columns& columns) {
  std::vector<ListColumn> filled;
  for (std::size_t column = 0, width = width_of(columns.body); column < width; ++column) {
    const Values values = column_of(columns.body, column);
    if (!values.empty())
      filled.push_back(
          {column, columns.header != nullptr ? columns.header->cell(column) : "", values.front()});
  }
  return filled;
}

void choose_columns(Columns& columns, std::span<const std::string> wanted, Diagnostics& diagnostics) {
  if (columns.body.empty()) return;
  if (columns.header != nullptr) choose_by_headings(columns);
  const bool is_guess = columns.of_name().empty();
  if (is_guess) choose_by_contents(columns);
  if (!wanted.empty()) {
    columns.joined.clear();
    std::erase_if(columns.parts, [](const auto& entry) { return entry.first < Part::Level; });
    choose_wanted(columns, wanted);
  } else if (is_guess) {
    settle_doubt(columns, diagnostics);
  } else {
    warn_of_second_list(columns, diagnostics);
  }
  choose_settings(columns, diagnostics);
}

bool is_plain_header(const ListRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    const std::optional<Heading> heading = heading_of(cell);
    return heading && heading->is_of_name() && heading->rank < Rank::Person && !heading->may_be_surname;
  });
}

}  // namespace gridpress::formats
