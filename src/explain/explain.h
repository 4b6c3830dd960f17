#pragma once

#include <string>
#include <vector>

#include "explain/wording.h"
#include "logic/board/board.h"
#include "logic/step.h"

// Sudoku in plain words. All texts are whole sentences, but for a technique's name.
namespace gridpress::explain {

/// "X-Wing", "Hidden single"
std::string technique_name(const text::Catalogue& catalogue, logic::Technique technique);
/// How the technique works, whatever the puzzle.
std::string technique_idea(const text::Catalogue& catalogue, logic::Technique technique);

/// Why the step holds. `board` is the position before it.
std::string reasoning(const Wording& wording, const logic::Board& board, const logic::Step& step);
/// What the step places or removes.
std::string conclusion(const Wording& wording, const logic::Step& step);
/// The reasoning, then the conclusion.
std::string describe(const Wording& wording, const logic::Board& board, const logic::Step& step);
/// Where to look for the step. It never tells which digit goes in or leaves which cell.
std::string nudge(const Wording& wording, const logic::Step& step);
/// How the texts above name cells and houses.
std::string notation(const Wording& wording);

struct Rule {
  std::string text;
  std::vector<Cell> example;  ///< Cells to show it on; none for the opening and the closing remark.
};

/// The rules of the wording's geometry.
std::vector<Rule> rules(const Wording& wording);
std::string rules_in_one_sentence(const Wording& wording);

}  // namespace gridpress::explain
