#pragma once

#include <cstdint>
#include <vector>

#include "logic/board/board.h"
#include "logic/step.h"

namespace gridpress::explain {

/// All that the reasoning for a step names. A screen lights this up on the whole board.
struct Grounds {
  DigitSet digits;
  std::vector<HouseId> houses;
  std::vector<int> constraints;  ///< Indices into the geometry's.
  std::vector<Cell> cells;       ///< The pattern's, then the context's.
  std::vector<Cell> context;     ///< The constraints' cells, and placed digits that the step relies on.
  std::vector<logic::Candidate> candidates;  ///< The pattern's own that stay, in rising order.
  std::vector<logic::Link> links;            ///< Chain after chain.
};

/// What a picture of a step shows, before it has a size. Print picks from the grounds what makes the
/// case, and gives each candidate one mark.
struct StepDiagram {
  /// As few candidates as make the step's case.
  enum class Detail : std::uint8_t { Digits, OneCandidate, AllCandidates };

  /// A straight line of sight between two cells.
  struct Beam {
    Cell from = 0;
    Cell to = 0;
  };

  Grounds grounds;
  /// How far the step is from the plainest form of its technique, the one that its idea describes.
  int remoteness = 0;

  Detail detail = Detail::Digits;
  std::vector<logic::Candidate> candidates;  ///< All that are printed.
  std::vector<Cell> area;                    ///< Where to look.
  std::vector<Cell> sources;                 ///< Placed digits that the step relies on.
  std::vector<Cell> closed;                  ///< The cells that those rule out.
  std::vector<Beam> beams;
  std::vector<logic::Candidate> pattern;  ///< In a chain, those that are taken to be true,
  std::vector<logic::Candidate> denied;   ///< and those that are taken to be false.
  std::vector<logic::Candidate> removed;  ///< For good, or only on the way to a placement.
  std::vector<logic::Candidate> found;
  std::vector<logic::Link> links;

  /// Every cell that has a mark in print.
  std::vector<Cell> cells() const;
};

/// `board` is the position before the step.
StepDiagram diagram_of(const logic::Board& board, const logic::Step& step);

/// Whether the placed digits alone explain the single in `cell`, without any candidates.
bool is_plain_to_see(const logic::Board& board, const logic::HiddenSingle& single, Cell cell);

}  // namespace gridpress::explain
