#include "grid/transform.h"

#include <numeric>
#include <span>
#include <utility>

#include "grid/boards.h"
#include "grid/line_moves.h"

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
  if (geometry.allows_relabelling()) rng.shuffle(std::span(transform.label).subspan(1, geometry.size()));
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
  GeometryData data = data_of(*puzzle.geometry);
  const std::vector<std::uint8_t> region_of = data.region_of;
  for (std::size_t cell = 0; cell < region_of.size(); ++cell) {
    data.region_of[transform.target[cell]] = region_of[cell];
  }
  for (Constraint& constraint : data.constraints) {
    for (Cell& cell : constraint.cells) cell = transform.target[cell];
  }
  return {geometry_of(std::move(data)), transformed(puzzle.givens, transform)};
}

}  // namespace gridpress
