#include "app/export/picture_index.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/strings.h"
#include "formats/csv.h"
#include "layout/page/book_names.h"

namespace gridpress::app {
namespace {

constexpr std::array<std::string_view, 13> kIndexColumns{
    "number", "level",  "id",    "date",    "puzzle_file", "solution_file", "variant",
    "size",   "volume", "paper", "section", "sheet",       "pupil"};
/// The later ones are left out where no row needs them.
constexpr std::size_t kFixedColumns = 8;
/// Without it, Excel takes UTF-8 for the system's code page.
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

std::string number_or_empty(int number) { return number > 0 ? std::to_string(number) : ""; }

}  // namespace

void PictureIndex::add(const Printing& printing, const book::Book& book, const book::Section& section,
                       const book::Entry& entry, const std::string& puzzle_file,
                       const std::string& solution_file) {
  using formats::csv_text;
  const Kind& kind = entry.puzzle.kind();
  const bool is_in_section = book.sections.size() > 1 || !section.title.empty();
  rows_.push_back(
      {std::to_string(entry.number), std::string(name_of(entry.label)), csv_text(puzzle_id(entry.puzzle)),
       entry.date ? iso_date(*entry.date) : "", csv_text(puzzle_file), csv_text(solution_file),
       kind.variant->name, std::to_string(kind.size), number_or_empty(book.design.volume.value_or(0)),
       printing.paper.empty() ? "" : csv_text(book.design.paper.name),
       is_in_section ? csv_text(layout::section_title(book, section)) : "", number_or_empty(entry.sheet),
       entry.sheet > 0 ? csv_text(book.pupils[entry.sheet - 1].name) : ""});
}

std::string PictureIndex::csv() const {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < kIndexColumns.size(); ++column) {
    const auto needs_it = [&](const std::vector<std::string>& row) { return !row[column].empty(); };
    if (column < kFixedColumns || std::ranges::any_of(rows_, needs_it)) columns.push_back(column);
  }
  std::string csv(kUtf8Mark);
  const auto write = [&](const auto& row) {
    for (const std::size_t column : columns)
      csv.append(row[column]).append(column == columns.back() ? "\r\n" : ",");
  };
  write(kIndexColumns);
  for (const std::vector<std::string>& row : rows_) write(row);
  return csv;
}

bool is_own_index(std::string_view bytes) {
  if (!bytes.starts_with(kUtf8Mark)) return false;
  bytes.remove_prefix(kUtf8Mark.size());
  const std::vector<std::string_view> headings = split(bytes.substr(0, bytes.find("\r\n")), ',');
  return headings.size() >= kFixedColumns && std::ranges::all_of(headings, [](std::string_view heading) {
           return std::ranges::count(kIndexColumns, heading) > 0;
         });
}

}  // namespace gridpress::app
