#include "app/book/listed_class.h"

#include <algorithm>
#include <set>

#include "base/limits.h"

namespace gridpress::app {
namespace {

/// The gentlest level in each part of a sheet.
using LevelsByPart = std::map<int, logic::Level>;

bool never_falls(const LevelsByPart& levels) {
  return std::ranges::is_sorted(levels, {}, &LevelsByPart::value_type::second);
}

/// Some pupils may have stopped at the hardest level, so the one who rose most tells.
void add_rises(std::map<int, ListedClass::Part>& parts, const std::map<int, LevelsByPart>& sheets) {
  if (!std::ranges::all_of(sheets, [](const auto& one) { return never_falls(one.second); })) return;
  for (const auto& [sheet, levels] : sheets) {
    for (const auto& [part, level] : levels) {
      int& rise = parts[part].rise;
      rise = std::max(rise, static_cast<int>(level) - static_cast<int>(levels.begin()->second));
    }
  }
}

}  // namespace

ListedClass listed_class(std::span<const SourcePuzzle> puzzles) {
  ListedClass listed{.is_term = !puzzles.empty()};
  std::map<int, LevelsByPart> levels_by_sheet;
  std::set<int> first_sizes;
  for (const SourcePuzzle& found : puzzles) {
    const formats::Listing& listing = found.listing;
    const int sheet = std::clamp(listing.sheet, 0, kMaxPupils);
    listed.sheets.resize(std::max<std::size_t>(listed.sheets.size(), sheet));
    if (sheet > 0) listed.sheets[sheet - 1].pupil = listing.pupil;
    listed.parts[part_of(listing)].title = listing.section_title;
    if (listing.week <= 0) listed.is_term = false;

    LevelsByPart& levels = levels_by_sheet[sheet];
    if (levels.empty()) first_sizes.insert(found.puzzle.kind().size);
    logic::Level& level = levels.try_emplace(part_of(listing), found.label()).first->second;
    level = std::min(level, found.label());
  }
  for (const auto& [sheet, levels] : levels_by_sheet) {
    if (sheet > 0 && never_falls(levels)) listed.sheets[sheet - 1].start = levels.begin()->second;
  }
  listed.has_own_sizes = first_sizes.size() > 1;
  add_rises(listed.parts, levels_by_sheet);
  if (!listed.is_term && (listed.parts.size() == 1 || listed.parts.contains(0))) listed.parts.clear();
  return listed;
}

int part_of(const formats::Listing& listing) {
  if (listing.week > 0) return listing.week;
  return listing.sheet > 0 ? listing.section : 0;
}

}  // namespace gridpress::app
