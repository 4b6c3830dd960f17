#include "rules/calcudoku/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "base/strings.h"
#include "generate/plan.h"
#include "rules/calcudoku/techniques.h"

namespace gridpress::calcudoku {
namespace {

constexpr int kSmallestSize = 3;

/// Operations that do not reach every level.
struct Limit {
  std::string_view signs;
  /// For each size, how many levels they reach. Puzzles of the next were not found, or took over 0.1 s each.
  std::array<int, kLargestSize - kSmallestSize + 1> level_counts;
  const char* reason;
};

constexpr const char* kTellMuch = "their targets give so much away that harder puzzles are too rare to find";
constexpr Limit kLimits[] = {
    {"−", {1, 1, 6, 3, 6, 3, 3}, "pairs with a difference are soon solved, or else have a second solution"},
    {"÷", {1, 1, 1, 3, 0, 0, 0}, "so few digits divide each other that many cells must be given"},
    {"×", {1, 5, 5, 6, 5, 4, 4}, kTellMuch},
    {"×÷", {1, 5, 4, 6, 5, 5, 4}, kTellMuch},
    {"+÷", {2, 6, 6, 6, 6, 6, 6}, kTellMuch},
    {"−÷", {1, 6, 6, 6, 6, 6, 6}, kTellMuch},
};

std::optional<Diagnostic> refusal_of_operations(const generate::Recipe& recipe) {
  std::string signs;
  std::vector<std::string> names;
  for (const Operation operation : operations_among(recipe.only_rules)) {
    signs += sign_of(operation);
    names.emplace_back(name_of(operation));
  }
  const auto* limit = std::ranges::find(kLimits, signs, &Limit::signs);
  if (limit == std::end(kLimits)) return std::nullopt;
  const int count = limit->level_counts[recipe.kind.size - kSmallestSize];
  const logic::Level level = recipe.level.value_or(
      logic::level_of(recipe.kind, 0, generate::ratings_asked(recipe).low, logic::Tier::Singles));
  if (static_cast<int>(level) < count) return std::nullopt;

  Diagnostic refusal{{.key = "operations"},
                     fmt::format("there are no {0}{1}×{1} calcudokus that only {2}: {3}",
                                 count > 0 ? std::string(name_of(level)) + ' ' : "", recipe.kind.size,
                                 listed(names, "and"), limit->reason),
                     "allow another operation"};
  if (count > 0) {
    refusal.remedies.push_back({{"difficulty", std::string(name_of(static_cast<logic::Level>(count - 1)))}});
  } else {
    refusal.remedies.push_back({{"size", "6"}});
  }
  return refusal;
}

}  // namespace

std::vector<Operation> operations_among(const std::vector<const Rule*>& only_rules) {
  std::vector<Operation> operations;
  for (const Operation operation : kOperations) {
    if (only_rules.empty() || std::ranges::count(only_rules, &rule_of(operation)) > 0)
      operations.push_back(operation);
  }
  return operations;
}

std::optional<Diagnostic> refusal_of(const generate::Recipe& recipe) {
  const bool requires_single =
      recipe.require == logic::kHiddenSingle || recipe.require == logic::kNakedSingle;
  if (requires_single || generate::ratings_asked(recipe).high < kOneCombinationRating) {
    return Diagnostic{{.key = recipe.require ? "require" : "rating"},
                      "every calcudoku also needs a cage's combinations, which are rated 1.2 or more",
                      "ask for the difficulty beginner instead"};
  }
  if (recipe.require == kCageFactors &&
      std::ranges::count(operations_among(recipe.only_rules), Operation::Multiply) == 0)
    return Diagnostic{{.key = "require"}, "only a product has factors", "add multiply to `operations`"};
  if (recipe.kind.size == kSmallestSize && generate::ratings_asked(recipe).low > kCageClaimRating) {
    return Diagnostic{{.key = recipe.require ? "require" : "rating"},
                      "a 3×3 calcudoku has no room for so hard a step",
                      "choose a larger size"};
  }
  return refusal_of_operations(recipe);
}

}  // namespace gridpress::calcudoku
