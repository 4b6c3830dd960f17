#pragma once

#include <functional>
#include <vector>

#include "book/book.h"
#include "layout/diagram/scene.h"

namespace gridpress::layout {

/// A technique at work in one of a book's puzzles.
struct Lesson {
  const book::Section* section = nullptr;
  const book::Entry* entry = nullptr;
  logic::Board board;  ///< Before the step.
  logic::Step step;
};

/// How hard the scene is to take in; lower is clearer. Only scenes of one technique compare.
int clutter(const logic::Board& board, const logic::Step& step, const Scene& scene);

using SceneTest = std::function<Fit(const book::Section&, const Geometry&, const Scene&)>;

/// The clearest instance of each technique on the puzzles' solving paths, the easiest technique first.
/// Of a large book only a sample is solved, which includes every technique that grades one of its puzzles.
std::vector<Lesson> choose_lessons(const book::Book& book, const SceneTest& fit);

}  // namespace gridpress::layout
