#include "grid/transform.h"

#include <numeric>
#include <span>
#include <utility>

#include "grid/variants.h"

namespace gridpress {

Transform random_transform(const Geometry& geometry, Rng& rng) {
  Transform transform;
  const LineMoves moves = random_line_moves(geometry.kind(), rng);
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const Position from = geometry.position(cell);
    Position to{moves.rows[from.row], moves.columns[from.column]};
    if (moves.transposed) std::swap(to.row, to.column);
    transform.target.push_back(*geometry.cell_at(to));
  }
  std::iota(transform.label.begin(), transform.label.end(), kBlank);
  if (geometry.cages().empty()) rng.shuffle(std::span(transform.label).subspan(1, geometry.size()));
  return transform;
}

Digits transformed(const Digits& digits, const Transform& transform) {
  Digits result(digits.size());
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    result[transform.target[cell]] = transform.label[digits[cell]];
  }
  return result;
}

Puzzle transformed(const Puzzle& puzzle, const Transform& transform) {
  Outline outline = outline_of(*puzzle.geometry);
  const std::vector<std::uint8_t> region_of = outline.region_of;
  for (std::size_t cell = 0; cell < region_of.size(); ++cell) {
    outline.region_of[transform.target[cell]] = region_of[cell];
  }
  for (Cage& cage : outline.cages) {
    for (Cell& cell : cage.cells) cell = transform.target[cell];
  }
  return {geometry_of(std::move(outline)), transformed(puzzle.givens, transform)};
}

}  // namespace gridpress
