#pragma once

#include <optional>

#include "base/question.h"
#include "grid/variant.h"

// Calcudoku. Each operation is a rule, whose constraints are cages with their target as the value.
namespace gridpress::calcudoku {

constexpr bool takes_only_pairs(Operation operation) {
  return operation == Operation::Subtract || operation == Operation::Divide;
}

const Variant& variant();
const Rule& rule_of(Operation operation);
/// Nothing for a rule of another variant.
std::optional<Operation> operation_of(const Rule& rule);

}  // namespace gridpress::calcudoku
