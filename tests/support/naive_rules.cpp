#include "support/naive_rules.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>

namespace gridpress::testing {
namespace {

/// Whether the first few digits of a constraint may keep it, or all of them do.
bool may_keep(const NaiveConstraint& constraint, const std::vector<int>& digits) {
  const auto& [rule, cells, value] = constraint;
  const bool is_whole = digits.size() == cells.size();
  const auto [low, high] = std::ranges::minmax(digits);
  if (rule == "sum") {
    const int sum = std::accumulate(digits.begin(), digits.end(), 0);
    return is_whole ? sum == value : sum < value;
  }
  if (rule == "product") {
    const int product = std::accumulate(digits.begin(), digits.end(), 1, std::multiplies());
    return is_whole ? product == value : value % product == 0;
  }
  if (rule == "less" || rule == "thermo")
    return std::ranges::adjacent_find(digits, std::greater_equal()) == digits.end();
  if (!is_whole) return true;
  if (rule == "difference") return high - low == value;
  if (rule == "quotient") return high == low * value;
  if (rule == "odd") return low % 2 == 1;
  if (rule == "even") return low % 2 == 0;
  if (rule == "consecutive") return high == low + 1;
  if (rule == "double") return high == low * 2;
  if (rule == "no bar") return high != low + 1;
  if (rule == "no dot") return high != low + 1 && high != low * 2;
  if (rule == "knight") return high != low;
  throw std::invalid_argument("the naive solver does not know the rule " + rule);
}

void add_rows(NaiveTable& table, const NaiveConstraint& constraint, int size, std::vector<int>& digits) {
  if (digits.size() == table.cells.size()) return table.rows.push_back(digits);
  const int cell = table.cells[digits.size()];
  for (int digit = 1; digit <= size; ++digit) {
    bool repeats = false;
    for (std::size_t i = 0; i < digits.size(); ++i) {
      const int other = table.cells[i];
      repeats |= digits[i] == digit && (other / size == cell / size || other % size == cell % size);
    }
    digits.push_back(digit);
    if (!repeats && may_keep(constraint, digits)) add_rows(table, constraint, size, digits);
    digits.pop_back();
  }
}

/// Those that no record lists.
std::vector<NaiveConstraint> unlisted_constraints(const NaivePuzzle& puzzle) {
  std::set<std::set<int>> marked;
  for (const auto& [rule, cells, value] : puzzle.constraints) {
    if (rule == "consecutive" || rule == "double") marked.emplace(cells.begin(), cells.end());
  }
  const std::string unmarked = puzzle.is("kropki") ? "no dot" : puzzle.is("consecutive") ? "no bar" : "";
  const bool has_knights = puzzle.is("anti-knight");
  const int n = puzzle.size;
  std::vector<NaiveConstraint> all;
  for (int a = 0; a < n * n; ++a) {
    for (int b = a + 1; b < n * n; ++b) {
      const int down = b / n - a / n;
      const int across = std::abs(b % n - a % n);
      if (has_knights && down * across == 2) all.push_back({"knight", {a, b}});
      if (!unmarked.empty() && down + across == 1 && !marked.contains({a, b}))
        all.push_back({unmarked, {a, b}});
    }
  }
  return all;
}

}  // namespace

std::vector<NaiveTable> naive_tables(const NaivePuzzle& puzzle) {
  std::vector<NaiveTable> tables;
  for (const std::vector<NaiveConstraint>& some : {puzzle.constraints, unlisted_constraints(puzzle)}) {
    for (const NaiveConstraint& constraint : some) {
      std::vector<int> digits;
      add_rows(tables.emplace_back(NaiveTable{constraint.cells, {}}), constraint, puzzle.size, digits);
    }
  }
  return tables;
}

}  // namespace gridpress::testing
