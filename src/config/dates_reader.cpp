#include "config/dates_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/strings.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

constexpr const char* kDateCure = "write year, month and day, like 2027-01-31";

Date existing_date(const Node& node, int year, int month, int day) {
  if (year < 1900 || year > 2999) {
    reject(node, fmt::format("`{}` is not between 1900 and 2999", node.text),
           "use the Gregorian calendar, like 2027-01-31");
  }
  const std::chrono::year_month_day_last last = std::chrono::year(year) / month / std::chrono::last;
  if (!last.ok())
    reject(node, fmt::format("there is no {}: a year has no month {}", node.text, month), kDateCure);
  const Date date = last.year() / last.month() / day;
  if (date.ok()) return date;
  reject(node, fmt::format("there is no {}: that month has {} days", node.text, unsigned{last.day()}),
         "its last day is " + iso_date(last));
}

/// The year first, or last where day and month cannot be mistaken for each other.
Date read_date(const Node& node) {
  const std::string text = ascii_digits(read_text(node));
  // Programs that save YAML add a time of midnight.
  std::string digits = text.substr(0, std::min(text.find("T00:00"), text.find(" 00:00")));
  std::ranges::replace_if(
      digits, [](char c) { return c == '/' || c == '.'; }, '-');
  std::vector<int> parts;
  for (const std::string_view part : split(digits, '-')) {
    const std::optional<double> number = trim(part).size() <= 4 ? parse_number(part) : std::nullopt;
    parts.push_back(static_cast<int>(number.value_or(-1)));
  }
  const auto is_short = [](int part) { return part >= 0 && part < 100; };
  if (parts.size() != 3 || std::ranges::min(parts) < 0 || !is_short(parts[1]) ||
      is_short(parts[0]) == is_short(parts[2]))
    reject(node, fmt::format("`{}` is not a date", text), kDateCure);

  if (is_short(parts[2])) return existing_date(node, parts[0], parts[1], parts[2]);
  const int low = std::min(parts[0], parts[1]);
  const int high = std::max(parts[0], parts[1]);
  if (high > 12 || low == high) return existing_date(node, parts[2], low, high);
  reject(node, fmt::format("`{}` is ambiguous: the day or the month may come first", text),
         fmt::format("write year, month and day: {} or {}",
                     iso_date(existing_date(node, parts[2], parts[1], parts[0])),
                     iso_date(existing_date(node, parts[2], parts[0], parts[1]))));
}

std::vector<logic::Level> read_weekday_levels(const Node& node, book::Every every) {
  if (is_none(node)) return {};
  std::vector<logic::Level> levels = read_each(read_words(node), read_enum<logic::Level>);
  if (every == book::Every::Week)
    reject(node, "`levels` is for the days of a week, and this book has one puzzle a week",
           "use `difficulty`");
  const std::size_t days = every == book::Every::Weekday ? 5 : 7;
  if (levels.size() != days && levels.size() != 7) {
    reject(node,
           fmt::format("`levels` has {}, and a week has {}", counted(std::ssize(levels), "level"), days),
           fmt::format("give one for each day from Monday to {}", days == 5 ? "Friday" : "Sunday"));
  }
  levels.resize(days);
  return levels;
}

void check_last_day(const Node& to, const book::Calendar& calendar, Date last) {
  if (last < calendar.from) {
    reject(to, fmt::format("`to` is {}, which is before `from`, {}", iso_date(last), iso_date(calendar.from)),
           "give a later `to`, or swap the two");
  }
  if (last < calendar.day(0))
    reject(to, "these dates hold no weekday", "give a later `to`, or use `every: day`");
}

}  // namespace

std::vector<std::string> dates_keys() { return {"from", "to", "every", "levels"}; }

std::optional<book::Calendar> read_dates(const Node& node) {
  if (is_none(node)) return std::nullopt;
  if (!node.is_map()) return book::Calendar{read_date(node)};

  book::Calendar calendar{};
  Diagnostics diagnostics;
  const auto read = [&](const char* key, const auto& store) {
    if (const Node* value = node.find(key)) attempt(diagnostics, [&] { store(*value); });
  };
  check_keys(node, dates_keys(), diagnostics);
  if (node.find("from") == nullptr)
    diagnostics.error(node.place, "the dates have no first day", "add `from`, like 2027-01-01");
  read("from", [&](const Node& value) { calendar.from = read_date(value); });
  read("to", [&](const Node& value) {
    if (!is_none(value)) calendar.to = read_date(value);
  });
  read("every", [&](const Node& value) { calendar.every = read_enum<book::Every>(value); });
  read("levels", [&](const Node& value) { calendar.levels = read_weekday_levels(value, calendar.every); });
  diagnostics.throw_if_errors(Failure::BadInput);
  if (calendar.to) check_last_day(*node.find("to"), calendar, *calendar.to);
  return calendar;
}

void check_counts_against_dates(const book::Contents& contents, Diagnostics& diagnostics) {
  const std::optional<book::Calendar>& calendar = contents.calendar;
  if (!calendar || contents.sections.empty()) return;
  long long total = 0;
  for (const book::SectionSpec& section : contents.sections) {
    total += section.count.value_or(0);
    if (section.count || (!calendar->to && (calendar->levels.empty() || !section.source))) continue;
    return diagnostics.add(book::located(
        {{.key = "count"}, "these dates need to know the number of puzzles", "give `count` as a number"},
        section.places));
  }
  const long long days = calendar->to ? calendar->count_until(*calendar->to) : total;
  if (total == days) return;
  const bool has_sections = contents.has_own_sections;
  diagnostics.add(book::located(
      {{.key = has_sections ? "dates" : "count"},
       fmt::format("{} {}, but the dates from {} to {} take {}",
                   has_sections ? "the sections have" : "`count` asks for", counted(total, "puzzle"),
                   iso_date(calendar->from), iso_date(*calendar->to), days),
       has_sections ? "leave out `to`, or change the sections' counts" : "leave out `count` or `to`"},
      contents.places));
}

}  // namespace gridpress::config
