#pragma once

#include <cstdint>
#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::layout {

/// What a diagram of a step shows, before it has a size.
struct Scene {
  /// As few candidates as make the step's case.
  enum class Detail : std::uint8_t { Digits, OneCandidate, AllCandidates };

  /// A straight line of sight between two cells.
  struct Beam {
    Cell from = 0;
    Cell to = 0;
  };

  Detail detail = Detail::Digits;
  std::vector<logic::Candidate> candidates;  ///< All that are printed.
  std::vector<Cell> area;                    ///< Where to look.
  std::vector<Cell> sources;                 ///< Placed digits that the step relies on.
  std::vector<Cell> closed;                  ///< The cells that those rule out.
  std::vector<Beam> beams;
  std::vector<logic::Candidate> pattern;  ///< In a chain, those that are taken to be true,
  std::vector<logic::Candidate> denied;   ///< and those that are taken to be false.
  std::vector<logic::Candidate> removed;
  std::vector<logic::Candidate> found;
  std::vector<logic::Link> links;

  /// Every cell that has a mark.
  std::vector<Cell> cells() const;
};

/// How a scene goes on a page in legible type: under its heading, only on a page of its own, or not at all.
enum class Fit : std::uint8_t { Well, Barely, Not };

/// `board` is the position before the step.
Scene scene_of(const logic::Board& board, const logic::Step& step);

}  // namespace gridpress::layout
