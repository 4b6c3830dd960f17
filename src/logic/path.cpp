#include <algorithm>
#include <tuple>
#include <utility>

#include "logic/ladder.h"

namespace gridpress::logic {
namespace {

/// Fills a cell with the fewest candidates, as a solver would after trying the others in vain.
Step trial_step(const Board& board, const Digits& solution, const Toolbox& toolbox) {
  Cell best = 0;
  for (Cell cell = 0; cell < board.cell_count(); ++cell) {
    if (board.digits()[cell] != kBlank) continue;
    if (board.digits()[best] != kBlank || board.candidates(cell).size() < board.candidates(best).size())
      best = cell;
  }
  return {.technique = Technique::Trial,
          .rating = toolbox.trial_rating(),
          .placements = {{best, solution[best]}},
          .digits = DigitSet::of(solution[best]),
          .cells = {best}};
}

Step next_step(const Board& board, const Digits& solution, Toolbox& toolbox) {
  Steps steps = toolbox.easiest_steps(board);
  return steps.empty() ? trial_step(board, solution, toolbox) : std::move(steps.front());
}

}  // namespace

std::optional<Step> easiest_step(const Board& board) {
  Steps steps = Toolbox().easiest_steps(board);
  if (steps.empty()) return std::nullopt;
  return std::move(steps.front());
}

Step easiest_step(const Board& board, const Digits& solution) {
  Toolbox toolbox;
  return next_step(board, solution, toolbox);
}

Steps solution_path(const Puzzle& puzzle, const Digits& solution) {
  Steps path;
  Toolbox toolbox;
  for (Board board(puzzle); !board.is_solved(); board.apply(path.back())) {
    path.push_back(next_step(board, solution, toolbox));
  }
  return path;
}

const Step& hardest_step(const Steps& path) {
  return *std::ranges::max_element(path, {}, [](const Step& step) {
    return std::tuple{step.technique == Technique::Trial, step.rating, step.technique};
  });
}

}  // namespace gridpress::logic
