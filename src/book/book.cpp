#include "book/book.h"

#include <algorithm>
#include <utility>

#include "grid/boards.h"

namespace gridpress::book {

std::map<int, std::vector<Section>> sections_by_pupil(std::span<const Section> sections) {
  std::map<int, std::vector<Section>> shares;
  for (Section section : sections) {
    std::map<int, std::vector<Entry>> entries;
    for (Entry& entry : std::exchange(section.entries, {})) entries[entry.sheet].push_back(std::move(entry));
    for (auto& [sheet, own] : entries) shares[sheet].emplace_back(section).entries = std::move(own);
  }
  return shares;
}

std::vector<std::span<const Section>> parts_of(const Book& book) {
  std::vector<std::span<const Section>> parts;
  for (auto first = book.sections.begin(); first != book.sections.end();) {
    const auto last = std::ranges::upper_bound(first, book.sections.end(), first->part, {}, &Section::part);
    parts.emplace_back(std::exchange(first, last), last);
  }
  return parts;
}

Kind common_kind(const Book& book) {
  std::vector<Kind> kinds;
  std::map<int, int> sections_of_size;
  for (const Section& section : book.sections) {
    kinds.push_back(section.entries.front().puzzle.kind());
    ++sections_of_size[kinds.back().size];
  }
  Kind common = std::ranges::max(kinds, {}, [&](const Kind& kind) { return sections_of_size[kind.size]; });
  const auto has_blocks = [](const Kind& kind) { return kind.variant->blocks != Blocks::None; };
  if (std::ranges::any_of(kinds, has_blocks) &&
      std::ranges::count(kinds, common.variant, &Kind::variant) < std::ssize(kinds) &&
      std::ranges::count(classic_variant().sizes, common.size) > 0)
    common.variant = &classic_variant();
  return common;
}

GeometryPtr geometry_with_all_rules(const Section& section) {
  std::vector<Constraint> longest;
  for (const Entry& entry : section.entries) {
    for (const Constraint& constraint : entry.puzzle.geometry->constraints()) {
      const auto known = std::ranges::find(longest, constraint.rule, &Constraint::rule);
      if (known == longest.end()) {
        longest.push_back(constraint);
      } else if (known->cells.size() < constraint.cells.size()) {
        *known = constraint;
      }
    }
  }
  const GeometryPtr& first = section.entries.front().puzzle.geometry;
  return longest.empty() ? first : with_constraints(*first, std::move(longest));
}

}  // namespace gridpress::book
