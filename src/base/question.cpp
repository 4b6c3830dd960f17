#include "base/question.h"

#include <fmt/format.h>

#include <charconv>

#include "base/strings.h"

namespace gridpress {
namespace {

std::optional<int> operand(std::string_view text) {
  text = trim(text);
  int number = -1;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  const bool is_valid = end == text.data() + text.size() && number >= 0 && number <= kLargestInQuestion;
  return is_valid ? std::optional(number) : std::nullopt;
}

}  // namespace

bool Question::gives(int digit) const {
  switch (operation) {
    case Operation::Add:
      return first + second == digit;
    case Operation::Subtract:
      return first - second == digit;
    case Operation::Multiply:
      return first * second == digit;
    case Operation::Divide:
      break;
  }
  return second > 0 && first == digit * second;
}

bool Question::is_giveaway() const {
  const int neutral = operation <= Operation::Subtract ? 0 : 1;
  return first == neutral || second == neutral;
}

std::string Question::text() const { return fmt::format("{}{}{}", first, sign_of(operation), second); }

std::optional<Question> Question::parse(std::string_view text) {
  constexpr std::string_view kTypedSigns = "+-*/";
  for (const Operation operation : kOperations) {
    for (const std::string_view sign :
         {sign_of(operation), kTypedSigns.substr(static_cast<std::size_t>(operation), 1)}) {
      const std::size_t at = text.find(sign);
      if (at == std::string_view::npos) continue;
      const auto first = operand(text.substr(0, at));
      const auto second = operand(text.substr(at + sign.size()));
      if (first && second) return Question{*first, operation, *second};
    }
  }
  return std::nullopt;
}

}  // namespace gridpress
