#include "layout/classroom/sheets.h"

#include <algorithm>
#include <set>

#include "explain/rules.h"
#include "layout/grid/legend.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

/// On a sheet, and in the key.
bool can_set(const Context& context, const std::string& name) {
  return text::can_shape(name, context.type(Role::Subheading)) &&
         text::can_shape(name, context.type(Role::Caption).in_bold());
}

}  // namespace

Share Share::slice(std::size_t from, std::size_t count) const {
  return {section, entries.subspan(from, std::min(count, entries.size() - from)), sheet,
          is_first && from == 0};
}

std::vector<Share> shares_of(const book::Book& book, book::Collate order) {
  std::vector<Share> shares;
  std::set<int> seen;
  for (const book::Section& section : book.sections) {
    for (auto first = section.entries.begin(); first != section.entries.end();) {
      const int sheet = first->sheet;
      const auto last = std::find_if(first, section.entries.end(),
                                     [&](const book::Entry& entry) { return entry.sheet != sheet; });
      shares.push_back({&section, {first, last}, sheet, seen.insert(sheet).second});
      first = last;
    }
  }
  std::ranges::stable_sort(shares, {}, [&](const Share& share) {
    return std::pair(order == book::Collate::Section ? share.section->part : 0, share.sheet);
  });
  for (auto share = shares.rbegin(); share != shares.rend(); ++share)
    share->is_last = seen.erase(share->sheet) > 0;
  return shares;
}

std::string pupil_name(const Context& context, int sheet) {
  return sheet > 0 && can_set(context, context.book.pupils[sheet - 1].name)
             ? context.book.pupils[sheet - 1].name
             : "";
}

void warn_of_names_without_font(const Context& context, Diagnostics& diagnostics) {
  for (const auto& [name, place, language] : context.book.pupils) {
    if (can_set(context, name)) continue;
    diagnostics.warning(
        {place.file, place.line, "", place.key},
        "no font has all the letters of \"" + name + "\", so that sheet's name line is left empty",
        "write the name in by hand, or give a font that has them as `fallback_fonts`");
  }
}

std::string sheet_title(const Context& context, int sheet) {
  const std::string name = pupil_name(context, sheet);
  return sheet > 0 && name.empty() ? context.words.text("worksheet.sheet", {{"number", sheet}}) : name;
}

std::string worksheet_title(const book::Book& book, const book::Section& section) {
  if (!book.design.title.empty()) return book.design.title;
  return section.title.empty() || section.week > 0 || is_month(book, section)
             ? kind_name(*book.design.catalogue, kind_of(section))
             : section.title;
}

std::string instruction(const Context& context, const Geometry& geometry, const book::SectionLook& look) {
  if (look.instructions) return look.instructions->text;
  const std::string rules =
      explain::rules_in_one_sentence(wording_for(context.words, geometry, look.symbols));
  return look.drill.operations.empty() ? rules : context.words.text("question.intro") + ' ' + rules;
}

}  // namespace gridpress::layout
