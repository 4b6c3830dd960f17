#include "logic/grading/forecast.h"

#include <utility>
#include <vector>

#include "logic/grading/solver.h"
#include "logic/ratings.h"

namespace gridpress::logic {
namespace {

/// A position's strong links, for following chains without a record of the way. Their ends are numbered, so
/// that a link has 2n and 2n + 1.
class LinkEnds {
 public:
  explicit LinkEnds(const Board& board)
      : board_(board),
        in_cell_(board.cell_count()),
        with_digit_(board.size() + 1),
        in_house_(board.house_count()) {
    for (int index = 0; index < board.cell_count(); ++index) {
      const auto cell = static_cast<Cell>(index);
      if (!has_two_bits(board.candidates(cell).bits())) continue;
      for (const Digit digit : board.candidates(cell)) add_end({cell, digit});
    }
    for (int house = 0; house < board.house_count(); ++house) {
      for (const Digit digit : board.missing(house)) {
        if (!has_two_bits(board.places(house, digit))) continue;
        for (const int slot : Bits{board.places(house, digit)})
          add_end({board.geometry().house(house).cells[slot], digit});
      }
    }
    rivals_.reserve(ends_.size());
    for (const Candidate end : ends_) rivals_.push_back(rivals_of(end));
  }

  /// Whether assuming it makes one of its own rivals true.
  bool refute(Candidate candidate) const {
    const Ends rivals = rivals_of(candidate);
    Ends denied = rivals;
    for (Ends fresh = rivals; !fresh.empty(); denied |= fresh) {
      Ends next;
      for (const Cell end : fresh) {
        if (rivals.contains(end ^ 1)) return true;
        next |= rivals_[end ^ 1];
      }
      fresh = next - denied;
    }
    return false;
  }

 private:
  using Ends = CellSet;
  /// As many as it holds. A guess can do without the rest.
  static constexpr std::size_t kMostEnds = 8 * sizeof(Ends);

  void add_end(Candidate candidate) {
    if (ends_.size() == kMostEnds) return;
    const auto end = static_cast<Cell>(ends_.size());
    ends_.push_back(candidate);
    in_cell_[candidate.cell].insert(end);
    with_digit_[candidate.digit].insert(end);
    for (const HouseId house : board_.geometry().houses_of(candidate.cell)) in_house_[house].insert(end);
  }

  Ends rivals_of(Candidate candidate) const {
    const Ends& here = in_cell_[candidate.cell];
    const Ends& alike = with_digit_[candidate.digit];
    Ends near;
    for (const HouseId house : board_.geometry().houses_of(candidate.cell)) near |= in_house_[house];
    return (here - alike) | ((near & alike) - here);
  }

  const Board& board_;
  std::vector<Ends> in_cell_;
  std::vector<Ends> with_digit_;
  std::vector<Ends> in_house_;
  std::vector<Candidate> ends_;
  std::vector<Ends> rivals_;  ///< Of each end.
};

std::vector<Candidate> refuted_by_links(const Board& board, const Digits& solution) {
  const LinkEnds links(board);
  std::vector<Candidate> refuted;
  for (int index = 0; index < board.cell_count(); ++index) {
    const auto cell = static_cast<Cell>(index);
    for (const Digit digit : board.candidates(cell) - DigitSet::of(solution[cell])) {
      if (links.refute({cell, digit})) refuted.push_back({cell, digit});
    }
  }
  return refuted;
}

}  // namespace

Forecast forecast(Technique technique, const Puzzle& puzzle, const Digits& solution) {
  Solver solver(puzzle, Sweep(puzzle));
  StepFinder patterns;
  patterns.top_tier = Tier::Patterns;
  while (!solver.finish(kNakedSingleRating)) {
    if (Step step{.eliminations = refuted_by_links(solver.board(), solution)}; !step.eliminations.empty()) {
      solver.apply({std::move(step)});
    } else if (solver.take_easiest(patterns, kNakedSingleRating).empty()) {
      const bool applies = !rung_of(technique, puzzle.kind()).value().find(solver.board()).empty();
      return applies ? Forecast::ToTechnique : Forecast::PastChains;
    }
  }
  return Forecast::UpToChains;
}

}  // namespace gridpress::logic
