#include "layout/teaching/lessons.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "logic/grading/path.h"

namespace gridpress::layout {
namespace {

/// The sample's size in cells: 500 puzzles of 9×9.
constexpr int kSampleCells = 500 * 81;
/// Besides those, this many puzzles for each technique that gives a grade in a section.
constexpr int kSamplesOfEachGrade = 3;
/// Singles come by the thousand, and the best of this many is as good as any.
constexpr std::size_t kMostChoices = 400;

/// Whether the candidates are just those that the placed digits allow, so that readers can check them.
bool is_fresh(const logic::Board& board, const explain::StepDiagram& diagram) {
  const Geometry& geometry = board.geometry();
  return std::ranges::all_of(diagram.cells(), [&](Cell cell) {
    DigitSet open = geometry.all_digits();
    for (const Cell peer : geometry.peers(cell)) {
      if (board.digits()[peer] != kBlank) open.erase(board.digits()[peer]);
    }
    return board.digits()[cell] != kBlank || open == board.candidates(cell);
  });
}

int scan_clutter(const explain::StepDiagram& diagram) {
  // Two or three beams that cross show the method; one is too little, and more are a tangle.
  const int beams = static_cast<int>(diagram.beams.size());
  const int unlit = std::max(0, static_cast<int>(diagram.sources.size()) - beams);
  const int closed = static_cast<int>(diagram.closed.size());
  return 15 * std::abs(2 * beams - 5) + 40 * unlit + 6 * std::abs(closed - 4);
}

/// For each technique, its lessons by their clutter.
using RankedLessons = std::map<logic::Technique, std::multimap<int, Lesson>>;

void rank_steps(RankedLessons& ranked, const book::Section& section, const book::Entry& entry) {
  logic::Board board(entry.puzzle);
  for (const logic::Step& step : logic::solution_path(entry.puzzle, entry.solution)) {
    std::multimap<int, Lesson>& lessons = ranked[step.technique];
    if (lessons.size() < kMostChoices)
      lessons.emplace(clutter(board, step, explain::diagram_of(board, step)),
                      Lesson{&section, &entry, board, step});
    board.apply(step);
  }
}

}  // namespace

int clutter(const logic::Board& board, const logic::Step& step, const explain::StepDiagram& diagram) {
  const bool is_hidden_single = std::holds_alternative<logic::HiddenSingle>(step.evidence);
  const bool is_single = is_hidden_single || std::holds_alternative<logic::NakedSingle>(step.evidence);
  int score = 8 * step.rating.tenths + 20 * diagram.remoteness + 10 * static_cast<int>(diagram.links.size());
  if (is_hidden_single) score += scan_clutter(diagram);
  if (is_single && diagram.detail != explain::StepDiagram::Detail::Digits) score += 500;
  if (!is_fresh(board, diagram)) score += 40;
  if (!diagram.removed.empty()) score += 5 * std::abs(static_cast<int>(diagram.removed.size()) - 2);
  // A position from the middle of a solve looks like a puzzle, without drowning in candidates.
  const int empty_percent = 100 * board.empty_count() / board.cell_count();
  score +=
      std::abs(empty_percent - (diagram.detail == explain::StepDiagram::Detail::AllCandidates ? 35 : 50)) / 2;
  // Extra houses and constraints distract.
  const Geometry& geometry = board.geometry();
  score += 10 * std::max(0, board.house_count() - 3 * geometry.size()) +
           2 * static_cast<int>(geometry.constraints().size());
  return score + 10 * std::abs(geometry.span() - 9);
}

std::vector<LessonChoices> find_lessons(const book::Book& book) {
  long long cells = 0;
  for (const book::Section& section : book.sections) {
    cells += std::ssize(section.entries) * std::ssize(section.entries.front().solution);
  }
  const long long stride = (cells + kSampleCells - 1) / kSampleCells;

  RankedLessons ranked;
  for (const book::Section& section : book.sections) {
    std::map<logic::Technique, int> graded;
    long long index = 0;
    for (const book::Entry& entry : section.entries) {
      const bool is_rare = ++graded[entry.grade.technique] <= kSamplesOfEachGrade;
      if (index++ % stride == 0 || is_rare) rank_steps(ranked, section, entry);
    }
  }
  std::vector<LessonChoices> all;
  for (auto& [technique, lessons] : ranked) {
    LessonChoices& choices = all.emplace_back();
    for (auto& [score, lesson] : lessons) choices.push_back(std::move(lesson));
  }
  return all;
}

}  // namespace gridpress::layout
