#pragma once

#include <vector>

#include "book/book.h"
#include "explain/diagram.h"

namespace gridpress::layout {

/// A technique at work in one of a book's puzzles.
struct Lesson {
  const book::Section* section = nullptr;
  const book::Entry* entry = nullptr;
  logic::Board board;  ///< Before the step.
  logic::Step step;

  const book::Symbols& symbols() const { return section->symbols_of(*entry); }
};

/// How hard the diagram is to take in; lower is clearer. Only diagrams of one technique compare.
int clutter(const logic::Board& board, const logic::Step& step, const explain::StepDiagram& diagram);

/// The instances of one technique, the clearest first. There is at least one.
using LessonChoices = std::vector<Lesson>;

/// The instances of each technique on the puzzles' solving paths, the easiest technique first.
/// Of a large book only a sample is solved, which includes every technique that grades one of its puzzles.
std::vector<LessonChoices> find_lessons(const book::Book& book);

}  // namespace gridpress::layout
