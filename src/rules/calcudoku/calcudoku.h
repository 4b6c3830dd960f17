#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "grid/variant.h"

// Calcudoku. Each operation is a rule, whose constraints are cages with their target as the value.
namespace gridpress::calcudoku {

enum class Operation : std::uint8_t { Add, Subtract, Multiply, Divide };
constexpr auto names_of(Operation) { return std::array{"add", "subtract", "multiply", "divide"}; }
inline constexpr std::array kOperations{Operation::Add, Operation::Subtract, Operation::Multiply,
                                        Operation::Divide};

constexpr std::string_view sign_of(Operation operation) {
  return std::array{"+", "−", "×", "÷"}[static_cast<std::size_t>(operation)];
}
constexpr bool takes_only_pairs(Operation operation) {
  return operation == Operation::Subtract || operation == Operation::Divide;
}

const Variant& variant();
const Rule& rule_of(Operation operation);
/// Nothing for a rule of another variant.
std::optional<Operation> operation_of(const Rule& rule);

}  // namespace gridpress::calcudoku
