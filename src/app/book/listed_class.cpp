#include "app/book/listed_class.h"

#include <algorithm>

#include "base/limits.h"

namespace gridpress::app {

ListedClass listed_class(std::span<const SourcePuzzle> puzzles) {
  const bool is_term =
      std::ranges::all_of(puzzles, [](const SourcePuzzle& each) { return each.listing.week > 0; });
  ListedClass listed;
  std::map<int, int> first_levels;
  for (const SourcePuzzle& found : puzzles) {
    const formats::Listing& listing = found.listing;
    const auto sheet = static_cast<std::size_t>(std::min(listing.sheet, kMaxPupils));
    listed.pupils.resize(std::max(listed.pupils.size(), sheet));
    if (sheet > 0) listed.pupils[sheet - 1] = listing.pupil;
    if (!is_term) continue;
    // Some pupils may have stopped at the hardest level, so the one who rose most tells.
    const auto level = static_cast<int>(found.label());
    int& rise = listed.rise_by_week[listing.week];
    rise = std::max(rise, level - first_levels.try_emplace(listing.sheet, level).first->second);
  }
  return listed;
}

}  // namespace gridpress::app
