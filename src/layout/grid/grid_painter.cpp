#include "layout/grid/grid_painter.h"

#include <algorithm>
#include <utility>

#include "grid/boards.h"
#include "layout/grid/question_painter.h"
#include "layout/grid/word_painter.h"

namespace gridpress::layout {
namespace {

/// Whether each puzzle brings regions of its own.
bool has_regions(const Geometry& plain) { return plain.kind().variant->blocks == Blocks::Regions; }

bool has_page_images(const book::Book& book) {
  const auto has_image = [](const book::Artwork& art) { return art.left.image || art.right.image; };
  return has_image(book.design.artwork) ||
         std::ranges::any_of(book.sections,
                             [&](const book::Section& section) { return has_image(section.look.artwork); });
}

/// Adds the lines between cells, each as long as it can be.
void add_cell_lines(Path& path, const Geometry& geometry, const CellGrid& cell_grid, bool upright) {
  const auto position = [&](int line, int along) {
    return upright ? Position{along, line} : Position{line, along};
  };
  for (int line = 1; line < geometry.span(); ++line) {
    const auto divides = [&](int along) {
      return geometry.cell_at(position(line - 1, along)) && geometry.cell_at(position(line, along));
    };
    for (int along = 0; along < geometry.span(); ++along) {
      const int from = along;
      while (divides(along)) ++along;
      if (along > from) path.line(cell_grid.at(position(line, from)), cell_grid.at(position(line, along)));
    }
  }
}

void add_outline(Path& path, const Geometry& geometry, const House& house, const CellGrid& cell_grid,
                 double inset = 0) {
  for (const Loop& loop : trace_outline(geometry, house.cells, cell_grid, inset)) path.polygon(loop);
}

Path block_outlines(const Geometry& geometry, const CellGrid& cell_grid) {
  Path path;
  for (const House& house : geometry.houses()) {
    if (house.is_block()) add_outline(path, geometry, house, cell_grid);
  }
  return path;
}

/// A board has a square grid wherever a row and a column start in the same cell.
Path grid_frames(const Geometry& geometry, const CellGrid& cell_grid) {
  Path path;
  for (const House& row : geometry.houses()) {
    const auto starts_there = [&](const House& house) {
      return house.kind == HouseKind::Column && house.cells.front() == row.cells.front();
    };
    if (row.kind != HouseKind::Row || std::ranges::none_of(geometry.houses(), starts_there)) continue;
    const Point corner = cell_grid.at(geometry.position(row.cells.front()));
    path.rect({corner.x, corner.y, geometry.size() * cell_grid.cell, geometry.size() * cell_grid.cell});
  }
  return path;
}

/// A line from corner to corner that leaves the middle of each cell to its digit.
void add_diagonal(Path& path, const Geometry& geometry, const House& house, const CellGrid& cell_grid) {
  const bool falls =
      geometry.position(house.cells.front()).column < geometry.position(house.cells.back()).column;
  const Point half = Point{falls ? 0.5 : -0.5, 0.5} * cell_grid.cell;
  for (const Cell cell : house.cells) {
    const Point centre = cell_grid.at(geometry.position(cell)) + Point{0.5, 0.5} * cell_grid.cell;
    path.line(centre - half, centre - half * 0.62).line(centre + half * 0.62, centre + half);
  }
}

}  // namespace

GridPainter::GridPainter(const Context& context, const Kind& kind, const book::Symbols& symbols, double side)
    : context_(context),
      plain_(plain_geometry(kind)),
      numerals_{symbols.set},
      side_(side),
      measures_(context, *plain_, symbols, side),
      marks_(context, symbols, kind.size, measures_),
      regular_(context, symbols, kind.size, measures_.symbol_side, false),
      bold_(context, symbols, kind.size, measures_.symbol_side, true),
      small_(context, symbols, kind.size, measures_.candidate_pitch, false),
      lines_(draw::make_group(fixed_lines())),
      shading_(draw::make_group(fixed_shading())),
      ground_(draw::make_group(fixed_ground(symbols))) {}

CellGrid GridPainter::cell_grid(Point corner) const {
  // Half a gap lies outside the ink.
  const double inset = (measures_.weights.frame - (measures_.pitch - measures_.cell)) / 2;
  return {corner + Point{inset, inset}, measures_.pitch};
}

Canvas GridPainter::fixed_lines() const {
  const CellGrid origin = cell_grid({});
  const Color color = context_.style.colors.grid;
  Canvas canvas;
  if (measures_.is_spaced()) {
    Path squares;
    for (int cell = 0; cell < plain_->cell_count(); ++cell) squares.rect(cell_box({}, cell));
    canvas.stroke(std::move(squares), {measures_.weights.frame, color});
    return canvas;
  }
  Path fine;
  add_cell_lines(fine, *plain_, origin, false);
  add_cell_lines(fine, *plain_, origin, true);
  canvas.stroke(std::move(fine), {measures_.weights.cell, color});
  if (plain_->has_blocks()) canvas.stroke(block_outlines(*plain_, origin), {measures_.weights.box, color});
  canvas.stroke(grid_frames(*plain_, origin), {measures_.weights.frame, color});
  return canvas;
}

Canvas GridPainter::fixed_shading() const {
  const CellGrid origin = cell_grid({});
  std::vector<Cell> bound;  // Cells in more houses than a block, a row and a column.
  for (int cell = 0; cell < plain_->cell_count(); ++cell) {
    if (plain_->houses_of(cell).size() > (plain_->has_blocks() ? 3U : 2U)) bound.push_back(cell);
  }
  Canvas canvas;
  if (bound.empty()) return canvas;
  Path shade;
  if (measures_.is_spaced()) {
    for (const Cell cell : bound) shade.rect(cell_box({}, cell));
  } else {
    for (const Loop& loop : trace_outline(*plain_, bound, origin)) shade.polygon(loop);
  }
  if (!measures_.has_grey_marks) canvas.fill(std::move(shade), context_.style.colors.shade);

  // A photocopier may lose the grey, so black lines say the same.
  Path marks;
  for (const House& house : plain_->houses()) {
    if (house.kind == HouseKind::Diagonal) add_diagonal(marks, *plain_, house, origin);
    if (house.kind == HouseKind::Window) add_outline(marks, *plain_, house, origin, origin.cell * 0.085);
  }
  if (!marks.empty()) canvas.stroke(std::move(marks), {measures_.weights.cell, context_.style.colors.grid});
  return canvas;
}

Canvas GridPainter::fixed_ground(const book::Symbols& symbols) const {
  const CellGrid origin = cell_grid({});
  Canvas canvas;
  if (has_page_images(context_.book)) canvas.fill(grid_frames(*plain_, origin), draw::kWhite);
  // An image would stand on the tint in a white square.
  const bool has_images =
      std::ranges::any_of(symbols.own, [](const book::OwnSymbol& own) { return own.image != nullptr; });
  if (!context_.style.shaded_boxes || !shading_->empty() || has_images || symbols.hides_word ||
      measures_.has_grey_marks)
    return canvas;
  const BoxShape box = box_shape(plain_->kind());
  Path tinted;
  for (const House& house : plain_->houses()) {
    const Position first = plain_->position(house.cells.front());
    if (house.kind == HouseKind::Box && (first.row / box.rows + first.column / box.columns) % 2 == 1)
      add_outline(tinted, *plain_, house, origin);
  }
  canvas.fill(std::move(tinted), context_.style.colors.tint);
  return canvas;
}

GridPainter GridPainter::lettered(const book::HiddenWord& word) const {
  GridPainter own = *this;
  own.word_ = &word;
  own.regular_ = {context_, word.symbols, plain_->size(), measures_.symbol_side, false};
  own.bold_ = {context_, word.symbols, plain_->size(), measures_.symbol_side, true};
  own.small_ = {context_, word.symbols, plain_->size(), measures_.candidate_pitch, false};
  Canvas shaded;
  shading(shaded, {});
  mark_word(shaded, context_, *this, word, !shading_->empty());
  own.shading_ = draw::make_group(std::move(shaded));
  return own;
}

void GridPainter::puzzle(Canvas& canvas, Point corner, const book::Entry& entry,
                         bool with_pencil_marks) const {
  if (entry.word && word_ == nullptr)
    return lettered(*entry.word).puzzle(canvas, corner, entry, with_pencil_marks);
  if (entry.questions) {
    puzzle(canvas, corner, {entry.puzzle.geometry, Digits(entry.puzzle.givens.size(), kBlank)});
    draw_questions(canvas, context_, *this, corner, numerals_, *entry.questions);
  } else {
    puzzle(canvas, corner, entry.puzzle);
  }
  if (with_pencil_marks) pencil_marks(canvas, corner, entry.puzzle);
  if (entry.word) list_letters(canvas, context_, *this, corner, *entry.word);
}

void GridPainter::answer(Canvas& canvas, Point corner, const book::Entry& entry,
                         std::optional<Color> found) const {
  if (!entry.word) return answer(canvas, corner, entry.puzzle, entry.solution, found);
  lettered(*entry.word).answer(canvas, corner, entry.puzzle, entry.solution, found);
  name_word(canvas, context_, *this, corner, *entry.word);
}

void GridPainter::puzzle(Canvas& canvas, Point corner, const Puzzle& puzzle) const {
  if (!ground_->empty()) canvas.place(ground_, draw::Transform::at(corner));
  shading(canvas, corner);
  lines(canvas, corner, *puzzle.geometry);
  for (int cell = 0; cell < plain_->cell_count(); ++cell) {
    if (puzzle.givens[cell] == kBlank) continue;
    symbol(canvas, cell_box(corner, cell), puzzle.givens[cell], context_.style.bold_givens,
           context_.style.colors.grid);
  }
}

void GridPainter::answer(Canvas& canvas, Point corner, const Puzzle& puzzle, const Digits& solution,
                         std::optional<Color> found) const {
  if (!ground_->empty()) canvas.place(ground_, draw::Transform::at(corner));
  shading(canvas, corner);
  lines(canvas, corner, *puzzle.geometry);
  for (int cell = 0; cell < plain_->cell_count(); ++cell) {
    const bool is_given = puzzle.givens[cell] != kBlank;
    symbol(canvas, cell_box(corner, cell), solution[cell], is_given,
           found && !is_given ? *found : context_.style.colors.grid);
  }
}

void GridPainter::pencil_marks(Canvas& canvas, Point corner, const Puzzle& puzzle) const {
  for (int cell = 0; cell < plain_->cell_count(); ++cell) {
    if (puzzle.givens[cell] != kBlank) continue;
    DigitSet open = plain_->all_digits();
    for (const Cell peer : puzzle.geometry->peers(cell)) {
      if (puzzle.givens[peer] != kBlank) open.erase(puzzle.givens[peer]);
    }
    for (const Digit digit : open)
      candidate(canvas, cell_box(corner, cell), digit, context_.style.colors.muted);
  }
}

void GridPainter::shading(Canvas& canvas, Point corner) const {
  if (!shading_->empty()) canvas.place(shading_, draw::Transform::at(corner));
}

void GridPainter::lines(Canvas& canvas, Point corner, const Geometry& geometry,
                        const std::optional<Rect>& window) const {
  std::vector<mark::Mark> marks = geometry.marks();
  std::erase_if(marks, [&](const mark::Mark& mark) {
    const auto* label = std::get_if<mark::Label>(&mark);
    return window && label != nullptr && !window->contains(cell_box(corner, label->cell));
  });
  marks_.draw_ground(canvas, geometry, marks, cell_grid(corner).origin);
  canvas.place(lines_, draw::Transform::at(corner));
  if (has_regions(*plain_) && geometry.has_blocks()) {
    canvas.stroke(block_outlines(geometry, cell_grid(corner)),
                  {measures_.weights.box, context_.style.colors.grid});
  }
  marks_.draw(canvas, geometry, marks, cell_grid(corner).origin);
}

void GridPainter::symbol(Canvas& canvas, const Rect& cell, Digit digit, bool bold, Color color) const {
  (bold ? bold_ : regular_).draw(canvas, digit, cell.centre() + Point{0, measures_.symbol_drop}, color);
}

void GridPainter::candidate(Canvas& canvas, const Rect& cell, Digit digit, Color color) const {
  small_.draw(canvas, digit, candidate_box(cell, digit).centre(), color);
}

Rect GridPainter::cell_box(Point corner, Cell cell) const {
  const Point at = cell_grid(corner).at(plain_->position(cell));
  return Rect{at.x, at.y, measures_.pitch, measures_.pitch}.inset((measures_.pitch - measures_.cell) / 2);
}

Rect GridPainter::candidate_box(const Rect& cell, Digit digit) const {
  const double pitch = measures_.candidate_pitch;
  const int columns = measures_.candidate_columns;
  const int index = (word_ != nullptr ? word_->rank(digit) : digit) - 1;
  const int row = index / columns;
  const int column = index % columns;
  const Point offset{(column - (columns - 1) / 2.0) * pitch,
                     (row - (measures_.candidate_rows - 1) / 2.0) * pitch + measures_.candidate_drop};
  return Rect::around(cell.centre() + offset, pitch, pitch);
}

double GridPainter::least_side(const Context& context, const Kind& kind, const book::Symbols& symbols,
                               Content content) {
  return GridMeasures::least_side(context, *plain_geometry(kind), symbols, content);
}

}  // namespace gridpress::layout
