#include "base/strings.h"

#include <algorithm>

#include "base/utf8.h"

namespace gridpress {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& best = slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      best =
          std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) best = std::min(best, slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string listed(std::span<const std::string> words, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : ' ' + std::string(last_joint) + ' ';
    text += words[i];
  }
  return text;
}

std::string counted(long long count, std::string_view noun) {
  std::string text = std::to_string(count);
  for (auto comma = std::ssize(text) - 3; comma > (count < 0 ? 1 : 0); comma -= 3) text.insert(comma, ",");
  return text + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> choices) {
  const std::string typed = lower_case(word);
  std::size_t fewest = std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1;
  std::optional<std::string> nearest;
  for (const std::string& choice : choices) {
    if (typed.size() > choice.size() + fewest) continue;
    if (const std::size_t slips = slips_between(typed, choice); slips < fewest) {
      fewest = slips;
      nearest = choice;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string> choices) {
  const auto nearest = nearest_word(word, choices);
  return nearest ? "did you mean " + *nearest + "?" : "use " + listed(choices);
}

}  // namespace gridpress
