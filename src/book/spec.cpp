#include "book/spec.h"

#include <algorithm>

#include "base/strings.h"

namespace gridpress::book {

Diagnostic located(Diagnostic diagnostic, const Places& places) {
  if (!diagnostic.place.file.empty()) return diagnostic;
  const std::string key = diagnostic.place.key;
  auto place = places.find(key);
  if (place == places.end()) place = places.find("sections");
  if (place != places.end()) diagnostic.place = place->second;
  diagnostic.place.key = key;
  return diagnostic;
}

Diagnostic too_many_puzzles(long long count) {
  return {{.key = "count"},
          counted(count, "puzzle") + " are over the limit of " + counted(kMaxPuzzles, "puzzle") + " a book",
          "lower `count`, and make several `volumes`"};
}

std::vector<Batch> SectionSpec::batches(int total) const {
  if (levels.empty()) return {{recipe, total}};
  std::vector<Batch> result;
  const auto parts = static_cast<int>(levels.size());
  for (int part = 0; part < parts; ++part) {
    const int even_share = total / parts + (part < total % parts ? 1 : 0);
    const auto scheduled = static_cast<int>(std::ranges::count(schedule, levels[part]));
    result.push_back({recipe, schedule.empty() ? even_share : scheduled});
    result.back().recipe.level = levels[part];
  }
  return result;
}

}  // namespace gridpress::book
