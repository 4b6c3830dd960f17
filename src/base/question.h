#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gridpress {

enum class Operation : std::uint8_t { Add, Subtract, Multiply, Divide };
constexpr auto names_of(Operation) { return std::array{"add", "subtract", "multiply", "divide"}; }
inline constexpr std::array kOperations{Operation::Add, Operation::Subtract, Operation::Multiply,
                                        Operation::Divide};

constexpr std::string_view sign_of(Operation operation) {
  return std::array{"+", "−", "×", "÷"}[static_cast<std::size_t>(operation)];
}

inline constexpr int kLargestInQuestion = 1000;

/// A sum that is printed in place of a given digit.
struct Question {
  int first = 0;
  Operation operation = Operation::Add;
  int second = 0;

  bool gives(int digit) const;
  /// As 7×1 and 0+7 are.
  bool is_giveaway() const;
  /// As a puzzle list has it, in any language: "56÷8".
  std::string text() const;
  /// Reads that, and the signs of a keyboard.
  static std::optional<Question> parse(std::string_view text);

  bool operator==(const Question&) const = default;
};

/// By cell.
using Questions = std::map<int, Question>;

}  // namespace gridpress
