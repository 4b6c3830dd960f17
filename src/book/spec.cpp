#include "book/spec.h"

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
          "make several volumes, and keep them apart with `exclude`"};
}

std::vector<Batch> SectionSpec::batches(int total) const {
  if (levels.empty()) return {{recipe, total}};
  std::vector<Batch> result;
  const auto parts = static_cast<int>(levels.size());
  for (int part = 0; part < parts; ++part) {
    result.push_back({recipe, total / parts + (part < total % parts ? 1 : 0)});
    result.back().recipe.level = levels[part];
  }
  return result;
}

}  // namespace gridpress::book
