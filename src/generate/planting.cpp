#include "generate/planting.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "generate/mutator.h"
#include "logic/grading/solver.h"
#include "logic/ratings.h"

namespace gridpress::generate {
namespace {

// The stages of a mutant's nearness to what is wanted. A ripe one scores above kUnripe.
constexpr int kUnripe = 36;  ///< Less kStray for each stray.
constexpr int kStray = 30;
constexpr int kTaken = 100'000;   ///< Less the candidates that are left where a harder step is needed.
constexpr int kWanted = 200'000;  ///< Less the clues that are too many or too few.

/// A change that loses less than this may be kept, which leads off a low peak.
constexpr int kSetback = 20;
/// After so many without a new best, a fresh start is more promising.
constexpr int kStaleChanges = 1500;

int candidate_count(const logic::Board& board) {
  int count = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell)
    count += logic::count_bits(board.candidates(cell).bits());
  return count;
}

/// Solves as the grader does. Until the step is taken, the score is how hard the steps are that the pattern
/// lives to see, and a little for an open board, which leaves more room for change.
int nearness(const Mutant& mutant, const Plan& plan, const Pattern& pattern, const Prices& prices,
             Cost& cost) {
  if (!mutant.is_ripe) return kUnripe - kStray * mutant.strays;
  const Puzzle& puzzle = mutant.draft.puzzle;
  logic::Solver solver(puzzle, logic::Sweep(puzzle));
  logic::StepFinder finder;
  finder.ceiling = plan.target.rating.high;
  std::pair hardest{logic::kNakedSingleRating, logic::kNakedSingle};
  const auto is_taken = [&] {
    return hardest.second == plan.technique && plan.target.rating.contains(hardest.first);
  };
  int score = 0;
  while (!solver.finish(logic::kNakedSingleRating)) {
    const logic::Board& board = solver.board();
    const auto is_there = [&](logic::Candidate candidate) { return board.has(candidate); };
    const bool was_taken = is_taken();
    if (!was_taken && !std::ranges::all_of(pattern.present, is_there)) return score;
    const int left = candidate_count(board);

    const logic::Steps steps = solver.take_easiest(finder, logic::kNakedSingleRating);
    const auto step = steps.empty() ? std::pair{logic::above(finder.ceiling), logic::kTrial}
                                    : std::pair{steps.front().rating, steps.front().technique};
    cost += prices.grade(step.first) / 4;
    hardest = std::max(hardest, step);
    if (was_taken && !is_taken()) return kTaken - left;
    score = std::max(score, 2 * hardest.first.tenths + left / 7);
    if (steps.empty()) return score;
  }
  if (!is_taken()) return score;
  const int clues = puzzle.clue_count();
  if (plan.admits_clues(clues)) return kWanted;
  return kWanted - std::max(plan.target.clues->low - clues, clues - plan.target.clues->high);
}

}  // namespace

bool can_plant(const Plan& plan) { return plan.technique && has_patterns(*plan.technique); }

std::optional<Draft> plant(const Plan& plan, Draft full, std::span<const Orbit> orbits, Rng& rng,
                           const std::function<bool()>& is_cancelled, Cost& cost) {
  const Prices prices = prices_for(plan.kind);
  const OrbitMap map = map_of(orbits);
  const std::optional<Pattern> pattern = draw_pattern(*plan.technique, full, map, rng, prices, cost);
  if (!pattern) return std::nullopt;
  Mutator mutator(*full.puzzle.geometry, *pattern, map, rng, prices, cost);
  std::ranges::fill(full.puzzle.givens, kBlank);

  Mutant current = mutator.completed(full).value();
  int score = nearness(current, plan, *pattern, prices, cost);
  int best = score;
  for (int stale = 0; score < kWanted; ++stale) {
    if (stale == kStaleChanges || is_cancelled()) return std::nullopt;
    std::optional<Mutant> next = mutator.varied(current.draft);
    if (!next) continue;
    // Many changes make no difference once the singles are filled.
    const bool is_alike =
        score <= kTaken && next->filled == current.filled && next->is_ripe == current.is_ripe;
    const int next_score = is_alike ? score : nearness(*next, plan, *pattern, prices, cost);
    if (next_score > best) std::tie(best, stale) = std::pair(next_score, 0);
    if (next_score > score - rng.between(1, kSetback))
      std::tie(current, score) = std::pair(std::move(*next), next_score);
  }
  return std::move(current.draft);
}

}  // namespace gridpress::generate
