#pragma once

#include <array>
#include <span>
#include <string>
#include <unordered_map>

#include "layout/page/page_plan.h"
#include "layout/teaching/lessons.h"

// The pages that explain sudoku.
namespace gridpress::layout {

/// The rules and a worked first move, for each kind of puzzle in the book.
void add_rules(PagePlan& plan);

/// A lesson for each technique that the book's puzzles need, on a position from one of them.
/// Warns of each diagram that the page is too small for.
void add_tutorial(PagePlan& plan, std::span<const LessonChoices> techniques, Diagnostics& diagnostics);

/// The nudges at a puzzle's first move and at its hardest.
using Nudges = std::array<std::string, 2>;
using Hints = std::unordered_map<const book::Entry*, Nudges>;

/// Solves each puzzle step by step, which is too slow to repeat for every plan.
Hints work_out_hints(const Context& context, const Work& work);

/// Sets the references' hint pages.
void add_hints(PagePlan& plan, const Hints& hints);

}  // namespace gridpress::layout
