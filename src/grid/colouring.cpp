#include "grid/colouring.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/hash.h"
#include "grid/boards.h"

namespace gridpress {
namespace {

/// Transposition turns rows into columns, so the two are of one colour.
std::uint64_t colour_of(HouseKind kind) {
  return kGoldenRatio * static_cast<std::uint64_t>(kind == HouseKind::Column ? HouseKind::Row : kind);
}

std::uint64_t colour_of(const Constraint& constraint, const Kind& kind) {
  return (static_cast<std::uint64_t>(index_of(*constraint.rule, kind)) << 32) + constraint.value;
}

/// Tells the givens of a nearly full grid apart, which look all alike to `refine`. From a given, go
/// along its row to another digit, along that cell's column back to the first digit, and so on. The
/// walk closes after a number of steps that no move of lines or change of labels can alter.
class DigitLoops {
 public:
  explicit DigitLoops(const Puzzle& puzzle)
      : geometry_(*puzzle.geometry),
        givens_(puzzle.givens),
        cell_with_(geometry_.houses().size()),
        lines_(givens_.size()) {
    for (HouseId id = 0; id < geometry_.houses().size(); ++id) {
      const House& house = geometry_.house(id);
      if (house.kind != HouseKind::Row && house.kind != HouseKind::Column) continue;
      cell_with_[id].fill(kNoCell);
      for (const Cell cell : house.cells) {
        cell_with_[id][givens_[cell]] = cell;
        lines_[cell][house.kind == HouseKind::Row ? 0 : 1] = id;
      }
    }
  }

  std::uint64_t colour(Cell cell) const {
    std::uint64_t colour = 0;
    for (const Digit other : geometry_.all_digits() - DigitSet::of(givens_[cell])) {
      colour += mix(loop_length(cell, other) + kGoldenRatio);
    }
    return colour;
  }

 private:
  static constexpr Cell kNoCell = kMaxCells;

  /// 0 if the walk meets a blank. The bound is for givens that break the rules.
  int loop_length(Cell start, Digit other) const {
    Cell cell = start;
    for (int length = 1; length <= geometry_.size(); ++length) {
      cell = cell_with_[lines_[cell][0]][other];
      if (cell != kNoCell) cell = cell_with_[lines_[cell][1]][givens_[start]];
      if (cell == kNoCell) break;
      if (cell == start) return length;
    }
    return 0;
  }

  const Geometry& geometry_;
  const Digits& givens_;
  std::vector<std::array<Cell, kMaxSize + 1>> cell_with_;  ///< By line and digit.
  std::vector<std::array<HouseId, 2>> lines_;              ///< Each cell's row and column.
};

/// Where grids overlap a cell has two rows, and the walk is not defined.
bool wants_loops(const Puzzle& puzzle) {
  const Geometry& geometry = *puzzle.geometry;
  const int blanks = geometry.cell_count() - puzzle.clue_count();
  return geometry.span() == geometry.size() && blanks <= geometry.size() * 3 / 2;
}

}  // namespace

Colours first_colours(const Puzzle& puzzle) {
  const Geometry& geometry = *puzzle.geometry;
  // Unless a rule ties the digits to their values, one label is as good as another.
  const Digit distinct_labels = geometry.allows_relabelling() ? 1 : kMaxSize;
  Colours colours(puzzle.givens.size());
  for (std::size_t cell = 0; cell < colours.size(); ++cell) {
    colours[cell] = kGoldenRatio << std::min(puzzle.givens[cell], distinct_labels);
  }
  for (const Constraint& constraint : geometry.constraints()) {
    std::uint64_t colour = kGoldenRatio + colour_of(constraint, puzzle.kind());
    for (const Cell cell : constraint.cells) {
      colours[cell] += mix(colour);
      if (!constraint.rule->traits().cells_are_unordered) colour = mix(colour);
    }
  }
  if (wants_loops(puzzle)) {
    const DigitLoops loops(puzzle);
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
      if (puzzle.givens[cell] != kBlank) colours[cell] += loops.colour(cell);
    }
  }
  return colours;
}

void refine(const Puzzle& puzzle, Colours& colours) {
  std::array<std::uint64_t, kMaxCells> around;
  std::array<std::uint64_t, kMaxSize + 1> of_digit{};
  for (std::size_t cell = 0; cell < colours.size(); ++cell) of_digit[puzzle.givens[cell]] += colours[cell];
  std::ranges::transform(of_digit, of_digit.begin(), mix);
  for (std::size_t cell = 0; cell < colours.size(); ++cell) around[cell] = of_digit[puzzle.givens[cell]];

  const auto spread = [&](std::span<const Cell> cells, std::uint64_t colour) {
    for (const Cell cell : cells) colour += colours[cell];
    colour = mix(colour + 1);
    for (const Cell cell : cells) around[cell] += colour;
  };
  for (const House& house : puzzle.geometry->houses()) spread(house.cells, colour_of(house.kind));
  for (const Constraint& constraint : puzzle.geometry->constraints())
    spread(constraint.cells, colour_of(constraint, puzzle.kind()));
  for (const std::span<const Cell> pair : puzzle.geometry->peer_pairs()) spread(pair, 0);
  for (std::size_t cell = 0; cell < colours.size(); ++cell) colours[cell] = mix(colours[cell] + around[cell]);
}

std::uint64_t blend(const Colours& colours) {
  return std::accumulate(colours.begin(), colours.end(), std::uint64_t{0});
}

}  // namespace gridpress
