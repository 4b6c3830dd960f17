#include "app/puzzles/hints.h"

#include <nlohmann/json.hpp>
#include <set>

#include "explain/describe.h"
#include "explain/technique.h"
#include "logic/board/board.h"
#include "logic/grading/path.h"

namespace gridpress::app {
namespace {

nlohmann::ordered_json candidate_list(const std::vector<logic::Candidate>& candidates,
                                      const Geometry& geometry) {
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const logic::Candidate candidate : candidates) {
    list.push_back(
        {{"cell", candidate.cell}, {"name", geometry.cell_name(candidate.cell)}, {"digit", candidate.digit}});
  }
  return list;
}

}  // namespace

std::vector<Cell> Hint::evidence() const {
  std::set<Cell> cells(diagram.grounds.context.begin(), diagram.grounds.context.end());
  for (const logic::Candidate candidate : diagram.grounds.candidates) cells.insert(candidate.cell);
  return {cells.begin(), cells.end()};
}

std::vector<Hint> hints_for(const Puzzle& puzzle, const Digits& solution, const explain::Wording& wording,
                            bool to_the_end) {
  std::vector<Hint> hints;
  logic::Board board(puzzle);
  if (board.is_solved()) return hints;
  for (const logic::Step& step : to_the_end ? logic::solution_path(puzzle, solution)
                                            : logic::Steps{logic::easiest_step(board, solution)}) {
    hints.push_back({board.digits(), step, explain::diagram_of(board, step),
                     explain::technique_name(wording.catalogue(), step.technique),
                     explain::describe(wording, board, step)});
    board.apply(step);
  }
  return hints;
}

std::string to_json(const Hint& hint, const Puzzle& puzzle, int number) {
  return nlohmann::ordered_json{{"format", 1},
                                {"id", puzzle_id(puzzle)},
                                {"step", number},
                                {"technique", name_of(hint.step.technique)},
                                {"rating", hint.step.rating.tenths / 10.0},
                                {"placements", candidate_list(hint.step.placements, *puzzle.geometry)},
                                {"eliminations", candidate_list(hint.step.eliminations, *puzzle.geometry)},
                                {"evidence", hint.evidence()},
                                {"text", hint.text}}
      .dump();
}

std::string candidates_json(const Puzzle& puzzle) {
  const logic::Board board(puzzle);
  nlohmann::ordered_json cells = nlohmann::ordered_json::array();
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (puzzle.givens[cell] != kBlank) continue;
    std::vector<int> digits;
    for (const Digit digit : board.candidates(cell)) digits.push_back(digit);
    cells.push_back({{"cell", cell},
                     {"name", puzzle.geometry->cell_name(cell)},
                     {"digits", digits},
                     {"count", digits.size()}});
  }
  return nlohmann::ordered_json{{"format", 1}, {"id", puzzle_id(puzzle)}, {"candidates", cells}}.dump();
}

}  // namespace gridpress::app
