#include "logic/techniques/narrowing.h"

#include <algorithm>
#include <array>
#include <utility>

#include "logic/ratings.h"

namespace gridpress::logic {
namespace {

/// Like a naked single, it takes a look at the candidates of a few cells.
constexpr Rating kNarrowingRating = kNakedSingleRating;

Technique technique_of(const Rule& rule) { return Technique::after(kDirectHiddenTriple, rule.name()); }

void add_narrowing(const Board& board, int index, Steps& steps) {
  const Constraint& constraint = board.geometry().constraints()[index];
  const std::vector<Cell>& cells = constraint.cells;
  std::array<DigitSet, kMaxConstrainedCells> options;
  std::ranges::transform(cells, options.begin(), [&](Cell cell) {
    return board.digits()[cell] == kBlank ? board.candidates(cell) : DigitSet::of(board.digits()[cell]);
  });
  if (!constraint.rule->narrow(constraint, {options.data(), cells.size()}).is_possible) return;

  std::vector<Candidate> eliminations;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Digit digit : board.candidates(cells[i]) - options[i])
      eliminations.push_back({cells[i], digit});
  }
  if (eliminations.empty()) return;

  NarrowedConstraint evidence{index};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (board.digits()[cells[i]] != kBlank) continue;
    evidence.cells.push_back(cells[i]);
    evidence.digits |= options[i];
  }
  steps.push_back({.technique = technique_of(*constraint.rule),
                   .rating = kNarrowingRating,
                   .eliminations = std::move(eliminations),
                   .evidence = std::move(evidence)});
}

Steps find_narrowings(const Board& board) {
  Steps steps;
  const std::span<const Constraint> all = board.geometry().constraints();
  for (const Rule* rule : board.geometry().rules()) {
    if (rule->as<BringsTechniques>() != nullptr) continue;
    for (int index = 0; index < std::ssize(all); ++index) {
      if (all[index].rule == rule) add_narrowing(board, index, steps);
    }
  }
  return steps;
}

}  // namespace

RuleRung narrowing_rung(const Rule& rule) {
  return {kNakedSingle,
          {technique_of(rule), {kNarrowingRating, kNarrowingRating}, Tier::Singles, find_narrowings}};
}

}  // namespace gridpress::logic
