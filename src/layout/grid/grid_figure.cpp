#include "layout/grid/grid_figure.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace gridpress::layout {

double label_room(const Context& context) { return context.type(Role::Note).size * 1.6; }

void draw_labels(Canvas& canvas, const Context& context, const Excerpt& excerpt, const Rect& grid,
                 double pitch) {
  const auto label = [&](int index, Point centre) {
    canvas.symbol(context.line(context.words.number(index + 1), Role::Note), centre,
                  context.style.colors.muted);
  };
  const Point outside = grid.corner() - Point{0.56, 0.56} * label_room(context);
  for (int i = 0; i < excerpt.columns; ++i)
    label(excerpt.first.column + i, {grid.centre().x + (i - (excerpt.columns - 1) / 2.0) * pitch, outside.y});
  for (int i = 0; i < excerpt.rows; ++i)
    label(excerpt.first.row + i, {outside.x, grid.centre().y + (i - (excerpt.rows - 1) / 2.0) * pitch});
}

Excerpt Excerpt::around(const Geometry& geometry, std::span<const Cell> cells) {
  Position first{geometry.span(), geometry.span()};
  Position last;
  for (const Cell cell : cells) {
    const auto [row, column] = geometry.position(cell);
    first = {std::min(first.row, row), std::min(first.column, column)};
    last = {std::max(last.row, row), std::max(last.column, column)};
  }
  return {first, last.row - first.row + 1, last.column - first.column + 1};
}

Excerpt Excerpt::blocks_around(const Geometry& geometry, std::span<const Cell> cells) {
  std::vector<Cell> all(cells.begin(), cells.end());
  for (const Cell cell : cells) {
    if (const std::optional<HouseId> block = geometry.block_of(cell)) {
      std::ranges::copy(geometry.house(*block).cells, std::back_inserter(all));
    }
  }
  return around(geometry, all);
}

bool Excerpt::contains(Position position) const {
  return position.row >= first.row && position.row < first.row + rows && position.column >= first.column &&
         position.column < first.column + columns;
}

GridFigure::GridFigure(const Context& context, const Geometry& geometry, const book::Symbols& symbols,
                       const Excerpt& excerpt, double cell_side, bool is_labelled)
    : context_(context),
      geometry_(geometry),
      excerpt_(excerpt),
      painter_(context, geometry.kind(), symbols, cell_side * geometry.span()) {
  const double cell = painter_.measures().pitch;
  const double rim = painter_.side() - cell * geometry.span();
  const double labels = is_labelled ? label_room(context) : 0;
  grid_ = {labels, labels, cell * excerpt.columns + rim, cell * excerpt.rows + rim};
  corner_ = grid_.corner() - Point{cell * excerpt.first.column, cell * excerpt.first.row};
}

double GridFigure::fitting_cell(const Context& context, const Excerpt& excerpt, const Rect& room) {
  const double spare = label_room(context) + context.style.lines.frame;
  return std::min((room.width - spare) / excerpt.columns, (room.height - spare) / excerpt.rows);
}

double GridFigure::cell_to_fill(const Context& context, const Geometry& geometry, const Excerpt& excerpt,
                                double side) {
  // No gap follows the last of some spaced cells.
  const double gap = geometry.kind().variant->has_spaced_cells ? 1 - kSpacedShare : 0;
  return (side - context.style.lines.frame) / (excerpt.rows - gap) * (1 - gap / geometry.span());
}

Color GridFigure::tint() const {
  // Only cells with houses beyond a block, a row and a column are shaded.
  const bool has_shading =
      std::ssize(geometry_.houses()) > (geometry_.has_blocks() ? 3 : 2) * geometry_.size();
  const book::Colors& colors = context_.style.colors;
  const double ink = has_shading ? colors.shade.ink() + 0.16 : 0.13;
  return context_.printable(draw::kWhite.mixed(colors.accent, std::min(1.0, ink / colors.accent.ink())));
}

void GridFigure::draw(Canvas& canvas, std::span<const Cell> tinted) const {
  Canvas board;
  painter_.shading(board, corner_);
  Path area;
  for (const Cell cell : tinted) area.rect(box(cell));
  if (!area.empty()) board.fill(std::move(area), tint());
  const bool is_whole = std::min(excerpt_.rows, excerpt_.columns) == geometry_.span();
  const std::optional<Rect> window = is_whole ? std::nullopt : std::optional(grid_);
  painter_.lines(board, corner_, geometry_, window);
  canvas.place(draw::make_group(std::move(board)), {}, window);
  if (grid_.x > 0) draw_labels(canvas, context_, excerpt_, grid_, painter_.measures().pitch);
}

}  // namespace gridpress::layout
