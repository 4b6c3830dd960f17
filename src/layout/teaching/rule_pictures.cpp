#include "layout/teaching/rule_pictures.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "grid/boards.h"
#include "layout/diagram/marker.h"

namespace gridpress::layout {
namespace {

/// The smallest square of at least `least` cells a side that holds the cells, or else the whole board.
Excerpt square_around(const Geometry& geometry, std::span<const Cell> cells, int least) {
  const Excerpt tight = Excerpt::around(geometry, cells);
  const int side = std::max(tight.rows, tight.columns);
  if (side > geometry.size() || (least == geometry.size() && std::ssize(cells) > geometry.size()))
    return Excerpt::whole(geometry);
  const int square = std::max(side, least);
  const auto start = [&](int first, int length) { return std::max(0, first + length - square); };
  return {{start(tight.first.row, tight.rows), start(tight.first.column, tight.columns)}, square, square};
}

bool lies_in(const Excerpt& excerpt, const Geometry& geometry, const Constraint& constraint) {
  return std::ranges::all_of(constraint.cells,
                             [&](Cell cell) { return excerpt.contains(geometry.position(cell)); });
}

/// The constraints of those rules that an excerpt shows whole.
std::vector<const Constraint*> shown_in(const Excerpt& excerpt, const Geometry& geometry,
                                        const std::set<const Rule*>& rules) {
  std::vector<const Constraint*> shown;
  for (const Constraint& constraint : geometry.constraints()) {
    if (rules.contains(constraint.rule) && lies_in(excerpt, geometry, constraint))
      shown.push_back(&constraint);
  }
  return shown;
}

/// The square that shows most of the rules, and is then the smallest and the fullest.
Excerpt richest_square(const Geometry& geometry, const std::set<const Rule*>& rules, Excerpt best,
                       int largest) {
  const auto worth = [&](const Excerpt& excerpt) {
    std::set<const Rule*> seen;
    std::size_t cells = 0;
    for (const Constraint* constraint : shown_in(excerpt, geometry, rules)) {
      if (!constraint->shows_its_rule()) continue;
      seen.insert(constraint->rule);
      if (!constraint->rule->traits().is_unmarked) cells += constraint->cells.size();
    }
    return std::tuple(seen.size(), -excerpt.rows, cells);
  };
  for (int side = 3; side <= std::min(largest, geometry.size()); ++side) {
    for (int row = 0; row + side <= geometry.size(); ++row) {
      for (int column = 0; column + side <= geometry.size(); ++column) {
        if (const Excerpt square{{row, column}, side, side}; worth(square) > worth(best)) best = square;
      }
    }
  }
  return best;
}

/// An excerpt of the example that is being filled in.
class RuleSketch {
 public:
  RuleSketch(const RulePictures& pictures, std::vector<Constraint> marked, const Excerpt& excerpt,
             double side, std::span<const Cell> tinted)
      : pictures_(pictures),
        geometry_(with_constraints(*pictures.example.puzzle.geometry, std::move(marked))),
        grid_(pictures.context, *geometry_, pictures.symbols, excerpt,
              GridFigure::cell_to_fill(pictures.context, *geometry_, excerpt, side), false) {
    grid_.draw(canvas_, tinted);
  }

  /// A dot stands in for a symbol that would be too small.
  void fill_in(Cell cell, bool bold) {
    const Context& context = pictures_.context;
    const Rect box = grid_.box(cell);
    if (box.width >= SymbolFace::least_side(context, pictures_.symbols, geometry_->size())) {
      grid_.painter().symbol(canvas_, box, pictures_.example.solution[cell], bold);
    } else {
      canvas_.fill(Path().circle(box.centre(), 0.27 * box.width), context.style.colors.text);
    }
  }

  void cross_out(Cell cell) {
    const Rect box = grid_.box(cell);
    Marker(pictures_.context, box.width * 0.36, false).cross(canvas_, box.centre());
  }

  Figure finish() && { return {draw::make_group(std::move(canvas_)), grid_.width(), grid_.height()}; }

 private:
  const RulePictures& pictures_;
  GeometryPtr geometry_;
  GridFigure grid_;
  Canvas canvas_;
};

/// The cells tinted and filled in on an empty grid.
Figure house_picture(const RulePictures& pictures, std::span<const Cell> cells, double side) {
  const Geometry& geometry = *pictures.example.puzzle.geometry;
  RuleSketch sketch(pictures, {}, square_around(geometry, cells, geometry.size()), side, cells);
  for (const Cell cell : cells) sketch.fill_in(cell, true);
  return std::move(sketch).finish();
}

/// A digit in the first cell, and a cross in the others.
Figure reach_picture(const RulePictures& pictures, std::span<const Cell> cells, double side) {
  RuleSketch sketch(pictures, {}, square_around(*pictures.example.puzzle.geometry, cells, 3), side,
                    cells.subspan(1));
  sketch.fill_in(cells.front(), true);
  for (const Cell cell : cells.subspan(1)) sketch.cross_out(cell);
  return std::move(sketch).finish();
}

/// Whether a tint would be taken for a part of its marks.
bool is_grey(const Geometry& geometry, const Constraint& constraint) {
  return std::ranges::any_of(constraint.rule->marks(geometry, constraint), [](const mark::Mark& mark) {
    return std::holds_alternative<mark::Patch>(mark);
  });
}

/// A few constraints with their digits. For a single rule, one of them is picked out.
Figure constraints_picture(const RulePictures& pictures, std::span<const explain::RuleText> texts,
                           double side) {
  const Geometry& geometry = *pictures.example.puzzle.geometry;
  std::set<const Rule*> rules;
  for (const explain::RuleText& text : texts) rules.insert(text.rules.begin(), text.rules.end());
  const double least_cell =
      GridPainter::least_side(pictures.context, geometry.kind(), pictures.symbols, GridContent::Puzzle) /
      geometry.span();
  const Excerpt excerpt = richest_square(geometry, rules, square_around(geometry, texts.front().example, 3),
                                         std::min(4, static_cast<int>(side / least_cell)));
  const std::vector<const Constraint*> shown = shown_in(excerpt, geometry, rules);

  std::span<const Cell> picked;
  if (rules.size() == 1) {
    const Constraint& sample =
        **std::ranges::max_element(shown, {}, [](const Constraint* one) { return one->cells.size(); });
    if (!is_grey(geometry, sample)) picked = sample.cells;
  }
  // Cages may run out of the picture, and then show by their outlines that they do.
  std::vector<Constraint> marked = data_of(geometry).constraints;
  std::erase_if(marked, [&](const Constraint& one) {
    const bool is_wanted = rules.contains(one.rule) || one.rule->traits().is_always_marked;
    return !is_wanted || (!one.rule->traits().has_labels && !lies_in(excerpt, geometry, one));
  });

  RuleSketch sketch(pictures, std::move(marked), excerpt, side, picked);
  std::set<Cell> filled;
  for (const Constraint* constraint : shown)
    filled.insert(constraint->cells.begin(), constraint->cells.end());
  for (const Cell cell : filled) sketch.fill_in(cell, picked.empty() || std::ranges::count(picked, cell) > 0);
  return std::move(sketch).finish();
}

}  // namespace

Figure RulePictures::of(std::span<const explain::RuleText> rules, double side) const {
  const explain::RuleText& first = rules.front();
  if (!first.rules.empty()) return constraints_picture(*this, rules, side);
  return (first.is_reach ? reach_picture : house_picture)(*this, first.example, side);
}

}  // namespace gridpress::layout
