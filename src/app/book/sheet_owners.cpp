#include "app/book/sheet_owners.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "base/utf8.h"

namespace gridpress::app {
namespace {

/// The same for "Test, Sam" and "Sam Test".
std::string name_key(const std::string& name) {
  std::string lower = caseless(name);
  std::erase(lower, ',');
  std::vector<std::string_view> words = split(lower, ' ');
  std::ranges::sort(words);
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace

bool is_same_name(const std::string& one, const std::string& other) {
  return name_key(one) == name_key(other);
}

std::vector<int> sheets_by_name(const ListedClass& listed, std::span<const formats::Pupil> pupils) {
  // Namesakes, and pupils without names, keep their order.
  std::multimap<std::string, int> waiting;
  int sheet = 0;
  for (const ListedClass::Sheet& each : listed.sheets) waiting.emplace(name_key(each.pupil), ++sheet);
  const auto claim = [&](const std::string& key) {
    const auto [first, end] = waiting.equal_range(key);
    return first == end ? 0 : waiting.extract(first).mapped();
  };
  std::vector<int> sheets;
  for (const formats::Pupil& pupil : pupils) sheets.push_back(claim(name_key(pupil.name)));

  // Where few are left over, a name that is nearly the same has been mended.
  constexpr std::size_t kMostLeftOver = 50;
  for (std::size_t reader = 0; reader < sheets.size() && waiting.size() <= kMostLeftOver; ++reader) {
    if (sheets[reader] > 0) continue;
    std::vector<std::string> left;
    for (const auto& entry : waiting) left.push_back(entry.first);
    if (const auto nearest = nearest_word(name_key(pupils[reader].name), left))
      sheets[reader] = claim(*nearest);
  }
  return sheets;
}

}  // namespace gridpress::app
