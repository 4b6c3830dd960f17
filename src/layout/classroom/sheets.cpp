#include "layout/classroom/sheets.h"

#include <algorithm>
#include <map>

#include "layout/page/book_names.h"

namespace gridpress::layout {

Hand Hand::part(std::size_t from, std::size_t count) const {
  return {section, entries.subspan(from, std::min(count, entries.size() - from)), sheet,
          first_number + static_cast<int>(from)};
}

std::vector<Hand> hands_of(const book::Book& book) {
  std::vector<Hand> hands;
  std::map<int, int> dealt;
  for (const book::Section& section : book.sections) {
    for (auto first = section.entries.begin(); first != section.entries.end();) {
      const int sheet = first->sheet;
      const auto last = std::find_if(first, section.entries.end(),
                                     [&](const book::Entry& entry) { return entry.sheet != sheet; });
      hands.push_back({&section, {first, last}, sheet, dealt[sheet] + 1});
      dealt[sheet] += static_cast<int>(last - first);
      first = last;
    }
  }
  std::ranges::stable_sort(hands, {}, &Hand::sheet);
  return hands;
}

std::string pupil_name(const book::Book& book, int sheet) { return sheet > 0 ? book.pupils[sheet - 1] : ""; }

std::string sheet_title(const Context& context, int sheet) {
  const std::string name = pupil_name(context.book, sheet);
  return sheet > 0 && name.empty() ? context.words.text("worksheet.sheet", {{"number", sheet}}) : name;
}

std::string worksheet_title(const book::Book& book, const book::Section& section) {
  if (!book.design.title.empty()) return book.design.title;
  return section.title.empty() ? kind_name(*book.design.catalogue, kind_of(section)) : section.title;
}

}  // namespace gridpress::layout
