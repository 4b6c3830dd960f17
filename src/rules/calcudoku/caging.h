#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/rng.h"
#include "grid/geometry.h"
#include "rules/calcudoku/fillings.h"

namespace gridpress::calcudoku {

/// Larger cages sprawl, and have too many fillings to go through by hand.
inline constexpr int kLargestDrawn = 4;

/// How to draw cages.
struct CageStyle {
  std::array<int, kLargestDrawn> sizes{};  ///< How often to aim at one cell, at two, and so on.
  std::vector<Operation> operations;
  int most_singles = 0;  ///< Cages of one cell.
  bool shows_every_operation = true;
};

struct DrawnCage {
  std::array<Cell, kLargestDrawn> members{};
  std::uint8_t count = 0;
  Operation operation{};
  int target = 0;
  std::shared_ptr<const Fillings> fillings;

  std::span<const Cell> cells() const { return {members.data(), count}; }
};

/// Cages that cover a full grid, and can be drawn afresh a few at a time.
class Caging {
 public:
  /// The arguments must outlive it.
  Caging(const Geometry& board, const Digits& solution, const CageStyle& style, Rng& rng);

  /// Shares out anew the cells of this one's cage, most often with those of a cage beside it.
  void redraw_at(Cell cell);
  /// Takes back the last `redraw_at`.
  void undo();

  /// How far the cages are from a good mix: too many of one cell, or too few or many of an operation.
  int flaws() const;

  /// A cage goes by its first cell.
  Cell head_of(Cell cell) const { return heads_[cell]; }
  const DrawnCage& cage_at(Cell cell) const { return cages_[heads_[cell]]; }
  std::vector<Constraint> constraints() const;

 private:
  static constexpr Cell kUncaged = kMaxCells;

  std::span<const Cell> neighbours(Cell cell) const { return {neighbours_[cell].data(), sides_[cell]}; }
  int room_at(Cell cell) const;
  DrawnCage lift(Cell cell);
  void lay(DrawnCage cage);
  void cover();
  void grow(DrawnCage& cage, int size);
  bool choose_operation(DrawnCage& cage);

  int size_;
  const Digits& solution_;
  const CageStyle& style_;
  Rng& rng_;
  std::array<std::array<Cell, 4>, kMaxConstrainedCells> neighbours_{};
  std::array<std::uint8_t, kMaxConstrainedCells> sides_{};
  std::array<Cell, kMaxConstrainedCells> heads_{};
  std::array<DrawnCage, kMaxConstrainedCells> cages_;
  std::array<int, kOperations.size()> counts_{};  ///< Of cages with several cells, by operation.
  int singles_ = 0;
  std::vector<Cell> free_;
  std::vector<DrawnCage> lifted_;  ///< By the last `redraw_at`.
};

}  // namespace gridpress::calcudoku
