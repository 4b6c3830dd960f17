#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridpress {

std::string_view trim(std::string_view text);

/// The parts between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// With every `from` changed to `to`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// "a, b or c", for messages.
std::string listed(std::span<const std::string> words, std::string_view last_joint = "or");

/// "1 puzzle", "25,728 puzzles", for messages. The noun must take a plain -s.
std::string counted(long long count, std::string_view noun);

/// The choice that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> choices);

/// The cure for an unknown word: "did you mean a4?", or else "use a3, a4 or a5".
std::string suggestion(std::string_view word, std::span<const std::string> choices);

}  // namespace gridpress
