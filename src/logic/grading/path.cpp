#include "logic/grading/path.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "logic/grading/grade.h"
#include "logic/grading/ladder.h"
#include "logic/ratings.h"

namespace gridpress::logic {
namespace {

/// Fills a cell with the fewest candidates, as a solver would after trying the others in vain.
Step trial_step(const Board& board, const Digits& solution, const StepFinder& finder) {
  Cell best = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (board.digits()[cell] != kBlank) continue;
    if (board.digits()[best] != kBlank || board.candidates(cell).size() < board.candidates(best).size())
      best = cell;
  }
  return {.technique = kTrial,
          .rating = finder.trial_rating(),
          .placements = {{best, solution[best]}},
          .evidence = Trial{}};
}

Steps next_steps(const Board& board, const Digits& solution, StepFinder& finder) {
  Steps steps = finder.easiest_steps(board);
  if (steps.empty()) steps.push_back(trial_step(board, solution, finder));
  return steps;
}

/// Whether earlier steps have left a cell of the pattern with one candidate. Singles then do the step's
/// work, and its own explanation would no longer be true. A uniqueness pattern holds regardless.
bool has_collapsed(const Board& board, const Step& step) {
  if (assumes_one_solution(step.technique)) return false;
  const auto is_single = [&](Cell cell) { return board.candidates(cell).is_single(); };
  return std::ranges::any_of(pattern_cells(step), is_single);
}

/// Takes only the first of a position's easiest steps, unless they are rated `take_all_from` or more.
Steps walk(const Puzzle& puzzle, const Digits& solution, Rating take_all_from) {
  Steps path;
  StepFinder finder;
  Board board(puzzle);
  const auto is_done = [&](Candidate candidate) { return !board.has(candidate); };
  while (!board.is_solved()) {
    Steps steps = next_steps(board, solution, finder);
    for (Step& step : steps) {
      if (&step != &steps.front() && has_collapsed(board, step)) continue;
      std::erase_if(step.eliminations, is_done);
      std::erase_if(step.placements, is_done);
      if (step.eliminations.empty() && step.placements.empty()) continue;
      board.apply(step);
      path.push_back(std::move(step));
      if (path.back().rating < take_all_from) break;
    }
  }
  return path;
}

}  // namespace

std::optional<Step> easiest_step(const Board& board) {
  Steps steps = StepFinder().easiest_steps(board);
  if (steps.empty()) return std::nullopt;
  return std::move(steps.front());
}

Step easiest_step(const Board& board, const Digits& solution) {
  StepFinder finder;
  return std::move(next_steps(board, solution, finder).front());
}

Steps solution_path(const Puzzle& puzzle, const Digits& solution) {
  Steps path = walk(puzzle, solution, kTopRating);
  if (path.empty()) return path;
  // Now and then one step spoils another of its rating. The path then goes the way that the grader went.
  const Grade expected = grade(puzzle, solution);
  const Step& hardest = hardest_step(path);
  if (hardest.technique == expected.technique &&
      (hardest.rating == expected.rating || expected.tier == Tier::Beyond)) {
    return path;
  }
  return walk(puzzle, solution, kPointingRating);
}

const Step& hardest_step(const Steps& path) {
  return *std::ranges::max_element(path, {}, [](const Step& step) {
    return std::tuple{step.technique == kTrial, step.rating, step.technique};
  });
}

}  // namespace gridpress::logic
