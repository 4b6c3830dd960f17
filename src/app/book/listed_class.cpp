#include "app/book/listed_class.h"

#include <algorithm>

#include "base/limits.h"

namespace gridpress::app {
namespace {

/// The gentlest level in each part of a sheet.
using LevelsByPart = std::map<int, logic::Level>;

bool never_falls(const LevelsByPart& levels) {
  return std::ranges::is_sorted(levels, {}, &LevelsByPart::value_type::second);
}

/// Some pupils may have stopped at the hardest level, so the one who rose most tells.
std::map<int, int> rises_of(const std::map<int, LevelsByPart>& sheets) {
  const bool is_rising = std::ranges::all_of(sheets, [](const auto& one) { return never_falls(one.second); });
  std::map<int, int> rises;
  for (const auto& [sheet, levels] : sheets) {
    for (const auto& [part, level] : levels) {
      const int rise = static_cast<int>(level) - static_cast<int>(levels.begin()->second);
      rises[part] = std::max(rises[part], is_rising ? rise : 0);
    }
  }
  return rises;
}

}  // namespace

ListedClass listed_class(std::span<const SourcePuzzle> puzzles) {
  ListedClass listed;
  std::map<int, LevelsByPart> levels_by_sheet;
  for (const SourcePuzzle& found : puzzles) {
    const int sheet = std::clamp(found.listing.sheet, 0, kMaxPupils);
    listed.sheets.resize(std::max<std::size_t>(listed.sheets.size(), sheet));
    if (sheet > 0) listed.sheets[sheet - 1].pupil = found.listing.pupil;
    logic::Level& level =
        levels_by_sheet[sheet].try_emplace(part_of(found.listing), found.label()).first->second;
    level = std::min(level, found.label());
  }
  for (const auto& [sheet, levels] : levels_by_sheet) {
    if (sheet > 0 && never_falls(levels)) listed.sheets[sheet - 1].start = levels.begin()->second;
  }
  const std::map<int, int> rises = rises_of(levels_by_sheet);
  listed.is_term = !puzzles.empty() &&
                   std::ranges::all_of(puzzles, [](const SourcePuzzle& one) { return one.listing.week > 0; });
  if (listed.is_term || (rises.size() > 1 && !rises.contains(0))) listed.rise_by_part = rises;
  return listed;
}

int part_of(const formats::Listing& listing) {
  if (listing.week > 0) return listing.week;
  return listing.sheet > 0 ? listing.section : 0;
}

}  // namespace gridpress::app
