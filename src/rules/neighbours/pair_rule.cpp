#include "rules/neighbours/pair_rule.h"

#include <string>
#include <utility>

#include "base/hash.h"
#include "grid/shapes.h"
#include "rules/neighbours/drafts.h"
#include "rules/neighbours/pair_steps.h"

namespace gridpress::neighbours {
namespace {

constexpr double kDotRadius = 0.12;

/// A 1 beside a 2 gets either dot. Both rules must toss the same coin, so it comes from the grid.
Sign dot_for_one_and_two(const Digits& solution, Cell one, Cell other) {
  return combine(hash_text(to_line(solution)), one * kMaxCells + other) % 2 == 0 ? Sign::WhiteDot
                                                                                 : Sign::BlackDot;
}

}  // namespace

Narrowing PairRule::narrow(const Constraint&, std::span<DigitSet> options) const {
  options[0] &= partners(options[1]);
  options[1] &= partners(options[0]);
  return {.is_possible = !options[0].empty()};
}

std::vector<Constraint> PairRule::propose(const Geometry& board, const Digits& solution, Rng&) const {
  std::vector<Constraint> pairs;
  if (traits().is_unmarked) return pairs;
  for_each_border(board, [&](Cell one, Cell other) {
    if (!partners_[solution[one]].contains(solution[other])) return;
    const bool has_choice = sign_ != Sign::Bar && solution[one] + solution[other] == 1 + 2;
    if (!has_choice || dot_for_one_and_two(solution, one, other) == sign_)
      pairs.push_back({this, 0, {one, other}});
  });
  return pairs;
}

std::vector<mark::Mark> PairRule::marks(const Geometry& geometry, const Constraint& pair) const {
  if (traits().is_unmarked) return {};
  if (sign_ == Sign::Bar) return {mark::Bar{pair.cells[0], pair.cells[1]}};
  const mark::Spot one = mark::centre_of(geometry.position(pair.cells[0]));
  const mark::Spot other = mark::centre_of(geometry.position(pair.cells[1]));
  return {mark::Dot{{(one.x + other.x) / 2, (one.y + other.y) / 2}, kDotRadius, sign_ == Sign::BlackDot}};
}

std::optional<generate::Draft> PairRule::draft(const generate::Draft& full, const generate::Target& target,
                                               Rng& rng, generate::Cost& cost) const {
  generate::Draft marked = marked_draft(full, target, rng, cost);
  // Without any mark, a geometry would not have the rule between unmarked neighbours.
  if (marked.puzzle.geometry->constraints().empty()) return std::nullopt;
  return marked;
}

std::span<const logic::RuleRung> PairRule::rungs() const { return pair_rungs(); }

std::vector<std::vector<logic::Candidate>> PairRule::rivals(const logic::Board& board,
                                                            const Constraint& pair) const {
  std::vector<std::vector<logic::Candidate>> groups;
  for (const auto& [one, other] : {std::pair{pair.cells[0], pair.cells[1]}, {pair.cells[1], pair.cells[0]}}) {
    for (const Digit digit : board.candidates(one)) {
      const DigitSet misses = board.candidates(other) - partners_[digit] - DigitSet::of(digit);
      if (misses.empty()) continue;
      std::vector<logic::Candidate>& group = groups.emplace_back(1, logic::Candidate{one, digit});
      for (const Digit miss : misses) group.push_back({other, miss});
    }
  }
  return groups;
}

explain::RuleKeys PairRule::keys() const {
  return {.paragraph = "rules." + std::string(name_of(sign_)), .advice = "marks"};
}

}  // namespace gridpress::neighbours
