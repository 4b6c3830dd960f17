#include "logic/techniques/narrowing.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "logic/ratings.h"

namespace gridpress::logic {
namespace {

/// Without a form as easy as a hidden single, no easy puzzle could have need of the rule.
enum class Look : std::uint8_t { AtLastCell, AtCandidates };

constexpr Rating rating_of(Look look) {
  return look == Look::AtLastCell ? kBlockSingleRating : kNakedSingleRating;
}

Technique technique_of(const Rule& rule) { return Technique::after(kDirectHiddenTriple, rule.name()); }

void add_narrowing(const Board& board, int index, Look look, Steps& steps) {
  const Constraint& constraint = board.geometry().constraints()[index];
  const std::vector<Cell>& cells = constraint.cells;
  const auto is_open = [&](Cell cell) { return board.digits()[cell] == kBlank; };
  if (look == Look::AtLastCell && std::ranges::count_if(cells, is_open) != 1) return;

  std::array<DigitSet, kMaxConstrainedCells> options;
  std::ranges::transform(cells, options.begin(), [&](Cell cell) {
    if (!is_open(cell)) return DigitSet::of(board.digits()[cell]);
    return look == Look::AtLastCell ? board.geometry().all_digits() : board.candidates(cell);
  });
  if (!constraint.rule->narrow(constraint, {options.data(), cells.size()}).is_possible) return;

  Step step{.technique = technique_of(*constraint.rule), .rating = rating_of(look)};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const DigitSet candidates = board.candidates(cells[i]);
    if (look == Look::AtLastCell && options[i].is_single() && board.has({cells[i], options[i].lowest()})) {
      step.placements.push_back({cells[i], options[i].lowest()});
    } else {
      for (const Digit digit : candidates - options[i]) step.eliminations.push_back({cells[i], digit});
    }
  }
  if (step.placements.empty() && step.eliminations.empty()) return;

  NarrowedConstraint evidence{index};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!is_open(cells[i])) continue;
    evidence.cells.push_back(cells[i]);
    evidence.digits |= options[i];
  }
  step.evidence = std::move(evidence);
  steps.push_back(std::move(step));
}

template <Look look>
Steps find_narrowings(const Board& board) {
  Steps steps;
  const std::span<const Constraint> all = board.geometry().constraints();
  for (const Rule* rule : board.geometry().rules()) {
    if (rule->as<BringsTechniques>() != nullptr) continue;
    for (int index = 0; index < std::ssize(all); ++index) {
      if (all[index].rule == rule) add_narrowing(board, index, look, steps);
    }
  }
  return steps;
}

template <Look look>
Rung narrowing_rung(const Rule& rule) {
  return {technique_of(rule), {rating_of(look), rating_of(look)}, Tier::Singles, find_narrowings<look>};
}

}  // namespace

std::vector<RuleRung> narrowing_rungs(const Rule& rule) {
  return {{kLastCell, narrowing_rung<Look::AtLastCell>(rule)},
          {kNakedSingle, narrowing_rung<Look::AtCandidates>(rule)}};
}

}  // namespace gridpress::logic
