#include "layout/diagram/diagram.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "layout/diagram/marker.h"
#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

using Detail = explain::StepDiagram::Detail;

/// A lone candidate is set as in a cell of this share of the real one, and so differs from a placed digit.
constexpr double kLoneCandidate = 0.5;
/// The smallest type may force it up to this.
constexpr double kLargestLoneCandidate = 0.62;
/// A picture is set as in a cell of this share, so that it does not hide the mark around it.
constexpr double kMarkedPicture = 0.7;
/// Where rules have labels, marks keep clear of them: to a square of this share of the cell, this much lower.
constexpr double kLabelledSpot = 0.68;
constexpr double kLabelledSpotDrop = 0.075;
/// Larger boards are shown in part, since a step concerns little of them.
constexpr int kLargestWholeBoard = 16;

double least_diagram_cell(const Context& context, const Geometry& geometry, const book::Symbols& symbols,
                          Detail detail) {
  using enum GridContent;
  const auto least = [&](GridContent content) {
    return GridPainter::least_side(context, geometry.kind(), symbols, content) / geometry.span();
  };
  const double labelled = std::max(least(Puzzle), context.type(Role::Note).size * 1.4);
  if (detail == Detail::Digits) return labelled;
  const double lone = SymbolFace::least_side(context, symbols, geometry.size()) / kLargestLoneCandidate;
  return std::max(labelled, detail == Detail::OneCandidate ? lone : least(Candidates));
}

class DiagramPainter {
 public:
  DiagramPainter(const Context& context, const logic::Board& board, const book::Symbols& symbols,
                 const explain::StepDiagram& diagram, const Framing& framing)
      : board_(board),
        diagram_(diagram),
        muted_(context.style.colors.muted),
        grid_(context, board.geometry(), symbols, framing.excerpt, framing.cell_side, true),
        cell_(grid_.painter().cell_side()),
        has_labels_(board.geometry().kind().variant->has_labels()),
        spot_(has_labels_ ? cell_ * kLabelledSpot : grid_.painter().measures().symbol_side),
        is_text_(!symbol_texts(context.words, symbols, board.size()).empty()),
        lone_(context, symbols, board.size(), cell_ * kLoneCandidate, false),
        marked_(context, symbols, board.size(), spot_ * kMarkedPicture, true),
        marker_(context, radius(), is_text_),
        source_marker_(context, spot_ * 0.41, false) {}

  Figure paint() && {
    grid_.draw(canvas_, diagram_.area);
    for (const explain::StepDiagram::Beam beam : diagram_.beams) draw_beam(beam);
    for (const Cell cell : diagram_.closed) marker_.cross(canvas_, spot(cell).centre());
    for (const Cell cell : diagram_.sources) source_marker_.ring(canvas_, spot(cell).centre());
    draw_digits();
    draw_candidates();
    for (const auto [cell, digit] : diagram_.found) {
      marker_.frame(canvas_, spot(cell));
      draw_marked(cell, digit, marker_.reversed());
    }
    for (const logic::Link& link : diagram_.links) draw_link(link);
    return {draw::make_group(std::move(canvas_)), grid_.width(), grid_.height(), grid_.tint()};
  }

 private:
  /// The part of a cell that marks may take.
  Rect spot(Cell cell) const {
    const Point drop{0, has_labels_ ? cell_ * kLabelledSpotDrop : 0};
    return Rect::around(grid_.box(cell).centre() + drop, spot_, spot_);
  }

  double radius() const {
    if (diagram_.detail != Detail::AllCandidates) return cell_ * (has_labels_ ? 0.26 : 0.29);
    return grid_.painter().candidate_box({0, 0, cell_, cell_}, 1).width * 0.5;
  }

  Point centre(logic::Candidate candidate) const {
    if (diagram_.detail != Detail::AllCandidates) return spot(candidate.cell).centre();
    return grid_.painter().candidate_box(grid_.box(candidate.cell), candidate.digit).centre();
  }

  void draw_marked(Cell cell, Digit digit, Color color) {
    if (is_text_) {
      grid_.painter().symbol(canvas_, grid_.box(cell), digit, true, color);
    } else {
      marked_.draw(canvas_, digit, spot(cell).centre(), color);
    }
  }

  void draw_digits() {
    // Where candidates make the case, the placed digits step back.
    const Color color = diagram_.detail == Detail::Digits ? draw::kBlack : muted_;
    // Without a grey, only weight tells them from a lone candidate.
    const bool needs_weight = diagram_.detail == Detail::OneCandidate && muted_.ink() > 0.8;
    for (Cell cell = 0; cell < static_cast<Cell>(board_.cell_count()); ++cell) {
      const Digit digit = board_.digits()[cell];
      if (digit == kBlank || !grid_.shows(cell)) continue;
      if (std::ranges::count(diagram_.sources, cell) > 0) {
        draw_marked(cell, digit, color);
      } else {
        grid_.painter().symbol(canvas_, grid_.box(cell), digit, needs_weight, color);
      }
    }
  }

  void draw_candidates() {
    for (const logic::Candidate each : diagram_.pattern) marker_.disc(canvas_, centre(each));
    for (const logic::Candidate each : diagram_.denied) marker_.ring(canvas_, centre(each));
    for (const logic::Candidate each : diagram_.removed) marker_.struck_ring(canvas_, centre(each));
    for (const logic::Candidate each : diagram_.candidates) {
      if (!grid_.shows(each.cell)) continue;
      const Color color =
          std::ranges::binary_search(diagram_.pattern, each) ? marker_.reversed() : draw::kBlack;
      if (diagram_.detail == Detail::OneCandidate) {
        lone_.draw(canvas_, each.digit, centre(each), color);
      } else {
        grid_.painter().candidate(canvas_, grid_.box(each.cell), each.digit, color);
      }
    }
  }

  /// How far a beam keeps from the middle of a cell.
  double clearance(Cell cell) const {
    const auto is_here = [&](logic::Candidate each) { return each.cell == cell; };
    if (std::ranges::count(diagram_.sources, cell) > 0) return source_marker_.radius();
    if (board_.digits()[cell] != kBlank) return cell_ * 0.36;
    if (std::ranges::count(diagram_.closed, cell) > 0) return cell_ * 0.2;
    return std::ranges::any_of(diagram_.candidates, is_here) ? marker_.radius() : 0;
  }

  /// It runs from cell to cell, and breaks for whatever stands in them.
  void draw_beam(explain::StepDiagram::Beam beam) {
    const Geometry& geometry = board_.geometry();
    const Position end = geometry.position(beam.to);
    const auto step = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
    for (Cell cell = beam.from; cell != beam.to;) {
      const Position here = geometry.position(cell);
      const Cell next = geometry.cell_at({step(here.row, end.row), step(here.column, end.column)}).value();
      const Point from = towards(spot(cell).centre(), spot(next).centre(), clearance(cell));
      const Point to = towards(spot(next).centre(), spot(cell).centre(), clearance(next));
      if (next == beam.to) {
        marker_.arrow(canvas_, from, to);
      } else {
        marker_.line(canvas_, from, to);
      }
      cell = next;
    }
  }

  /// The claim's candidate that is nearest to a point. A group also gets its outline.
  Point anchor(const logic::Claim& claim, Point other) {
    Point nearest = centre({claim.cells.front(), claim.digit});
    Rect all = Rect::around(nearest, 0, 0);
    for (const Cell cell : claim.cells) {
      const Point point = centre({cell, claim.digit});
      all = all.united(Rect::around(point, 0, 0));
      if (distance(point, other) < distance(nearest, other)) nearest = point;
    }
    if (claim.cells.size() > 1) marker_.capsule(canvas_, all);
    return nearest;
  }

  void draw_link(const logic::Link& link) {
    const Point from = anchor(link.from, centre({link.to.cells.front(), link.to.digit}));
    const Point to = anchor(link.to, from);
    const double length = distance(from, to);
    // Neighbours in one cell touch, which links them well enough.
    if (length < marker_.radius() * 3) return;
    // The bow keeps an arrow off the candidates in line with its ends. It turns inwards, to stay on the grid.
    double bend = std::min(0.22, cell_ * 0.75 / length);
    const Point middle{grid_.width() / 2, grid_.height() / 2};
    if (distance(bow(from, to, bend), middle) > distance(bow(from, to, -bend), middle)) bend = -bend;
    const Point control = bow(from, to, bend);
    marker_.arrow(canvas_, towards(from, control, marker_.radius()),
                  towards(to, control, marker_.radius() * 1.1), !link.is_strong(), bend);
  }

  const logic::Board& board_;
  const explain::StepDiagram& diagram_;
  Color muted_;
  GridFigure grid_;
  double cell_;
  bool has_labels_;
  double spot_;
  bool is_text_;
  SymbolFace lone_;
  SymbolFace marked_;
  Marker marker_;
  Marker source_marker_;
  Canvas canvas_;
};

}  // namespace

std::optional<Framing> frame_diagram(const Context& context, const Geometry& geometry,
                                     const book::Symbols& symbols, const explain::StepDiagram& diagram,
                                     double wish, const Rect& room) {
  const double least = least_diagram_cell(context, geometry, symbols, diagram.detail);
  // Marked candidates want more room than the least that print allows.
  const double comfortable = diagram.detail == Detail::AllCandidates
                                 ? std::min(9.6 * std::ceil(std::sqrt(geometry.size())), wish * 1.15 / 9)
                                 : 0;
  const std::vector<Cell> cells = diagram.cells();
  std::vector excerpts{Excerpt::blocks_around(geometry, cells), Excerpt::around(geometry, cells)};
  if (geometry.span() <= kLargestWholeBoard) excerpts.insert(excerpts.begin(), Excerpt::whole(geometry));
  for (const Excerpt& excerpt : excerpts) {
    const double most = GridFigure::fitting_cell(context, excerpt, room);
    const double wished = std::min(GridFigure::fitting_cell(context, excerpt, {0, 0, wish, wish}), wish / 6);
    if (most >= least) return Framing{excerpt, std::min(most, std::max({wished, comfortable, least}))};
  }
  return std::nullopt;
}

Figure draw_diagram(const Context& context, const logic::Board& board, const book::Symbols& symbols,
                    const explain::StepDiagram& diagram, const Framing& framing) {
  return DiagramPainter(context, board, symbols, diagram, framing).paint();
}

}  // namespace gridpress::layout
