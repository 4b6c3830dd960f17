#pragma once

#include <string>
#include <vector>

#include "explain/diagram.h"
#include "explain/wording.h"
#include "grid/puzzle.h"
#include "logic/step.h"

namespace gridpress::app {

struct Hint {
  Digits position;  ///< Before the step.
  logic::Step step;
  explain::StepDiagram diagram;
  std::string name;
  std::string text;

  /// The cells that the reasoning rests on, in rising order.
  std::vector<Cell> evidence() const;
};

/// The easiest next step, or with `to_the_end` all of them. None for a solved puzzle.
std::vector<Hint> hints_for(const Puzzle& puzzle, const Digits& solution, const explain::Wording& wording,
                            bool to_the_end);

/// One JSON object without a line end. Cells count from 0, as in records.
std::string to_json(const Hint& hint, const Puzzle& puzzle, int number);

/// The same for the candidates of each empty cell.
std::string candidates_json(const Puzzle& puzzle);

}  // namespace gridpress::app
