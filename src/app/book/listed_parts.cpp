#include "app/book/listed_parts.h"

#include <algorithm>
#include <optional>
#include <span>

namespace gridpress::app {
namespace {

/// Sections may share a title, and then keep their order.
std::optional<int> part_with_title(std::span<const book::SectionSpec> sections, std::size_t index,
                                   const ListedClass& listed) {
  const std::string& title = sections[index].title;
  auto earlier = std::ranges::count(sections.first(index), title, &book::SectionSpec::title);
  for (const auto& [part, facts] : listed.parts) {
    if (!title.empty() && facts.title == title && earlier-- == 0) return part;
  }
  return std::nullopt;
}

}  // namespace

bool keeps_listed_parts(const book::Contents& contents, const Roster& roster, const ListedClass& listed) {
  return roster.is_class && !contents.has_own_sections && !contents.calendar && !listed.parts.empty();
}

std::vector<int> parts_to_reprint(const book::Contents& contents, std::size_t index, const Roster& roster,
                                  const PuzzlePool& pool) {
  const book::SectionSpec& section = contents.sections[index];
  const ListedClass& listed = pool.listed(index);
  if (listed.parts.empty()) return {};
  if (section.week > 0 && listed.is_term) return {section.week};

  const auto is_wanted = [&](int part) {
    return std::ranges::any_of(section.batches(0), [&](book::Batch batch) {
      batch.part = part;
      return pool.stock(index, batch) > 0;
    });
  };
  if (!contents.has_own_sections) {
    std::vector<int> parts;
    // A `count` is for each week of a term, but for the whole of any other sheet.
    if (!keeps_listed_parts(contents, roster, listed) || (section.count && !listed.is_term)) return parts;
    for (const auto& [part, facts] : listed.parts) {
      if (is_wanted(part)) parts.push_back(part);
    }
    return parts;
  }

  if (const std::optional<int> part = part_with_title(contents.sections, index, listed)) return {*part};
  if (!roster.is_class || index >= listed.parts.size()) return {};
  const int in_place = std::next(listed.parts.begin(), static_cast<std::ptrdiff_t>(index))->first;
  // Where pupils have levels of their own, the section's tell nothing.
  const bool has_levels = std::ranges::any_of(
      roster.readers, [](const formats::Pupil& pupil) { return pupil.level.has_value(); });
  if (has_levels || (listed.parts.size() == contents.sections.size() && is_wanted(in_place)))
    return {in_place};
  return {};
}

}  // namespace gridpress::app
