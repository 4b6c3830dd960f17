#include "layout/grid/grid_measures.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <variant>
#include <vector>

#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

/// The type size of labels as a share of the cell, at the most.
constexpr double kLargestLabel = 0.31;
/// Under a label, a digit is as large as in a cell this much smaller, and sits this much lower.
constexpr double kLabelledShare = 0.76;
constexpr double kLabelledDrop = 0.065;
/// The same among marks on the borders.
constexpr double kBorderedShare = 0.9;
/// In smaller cells a photocopier fills in a white dot, and blunts a sign.
constexpr double kLeastBorderedPitch = 4 * draw::kMillimetre;

/// What a variant's marks ask of a grid.
struct MarkNeeds {
  bool labels = false;
  bool borders = false;
  bool spacing = false;
  bool grey = false;
  bool irregular_blocks = false;  ///< Regions or heavy outlines.

  double cell_share() const { return spacing ? kSpacedShare : 1; }
  double symbol_share() const { return labels ? kLabelledShare : borders && !spacing ? kBorderedShare : 1; }
  double candidates_share() const { return labels ? 0.57 : borders && !spacing ? 0.74 : 0.88; }
};

/// Each rule shows what it draws on the first cells of the board.
MarkNeeds mark_needs(const Geometry& plain) {
  const Variant& variant = *plain.kind().variant;
  MarkNeeds needs{.labels = variant.has_labels(),
                  .spacing = variant.has_spaced_cells,
                  .irregular_blocks = variant.blocks == Blocks::Regions};
  for (const Rule* rule : variant.rules) {
    Constraint sample{rule, 1, std::vector<Cell>(rule->traits().cell_count.low)};
    std::iota(sample.cells.begin(), sample.cells.end(), 0);
    for (const mark::Mark& mark : rule->marks(plain, sample)) {
      const auto* outline = std::get_if<mark::Outline>(&mark);
      needs.irregular_blocks |= outline != nullptr && outline->is_heavy;
      needs.grey |= std::holds_alternative<mark::Patch>(mark);
      needs.borders |= std::holds_alternative<mark::Dot>(mark) || std::holds_alternative<mark::Bar>(mark) ||
                       std::holds_alternative<mark::Chevron>(mark);
    }
  }
  return needs;
}

book::LineWeights weights_for(const Context& context, const MarkNeeds& needs, double pitch) {
  const book::LineWeights& given = context.style.lines;
  constexpr double kHeaviest = 1.25;
  const double size = pitch / (draw::kInch / 2);
  // Only on a poster do lines go on growing, and then in step with the cells.
  const double scale =
      std::clamp(std::max(std::sqrt(size), size / kHeaviest), 0.45, kHeaviest * context.enlargement);
  const double finest = std::max(context.printer.thinnest_line, 0.25);
  book::LineWeights weights;
  weights.cell = std::max(given.cell * scale, finest);
  // Where the printer thickens the cell lines, the others must still stand out from them.
  weights.box = std::max(given.box * scale, weights.cell * std::clamp(given.box / given.cell, 1.0, 2.2));
  // The eye knows where boxes lie, but has to follow the outline of a region.
  if (needs.irregular_blocks) weights.box = std::max(weights.box * 1.25, weights.cell * 3.2);
  weights.frame = std::max(given.frame * scale, weights.box);
  // Each spaced cell is a frame of its own.
  if (needs.spacing) weights.frame = weights.box = (weights.cell + weights.box) * 0.45;
  weights.frame = std::max(weights.frame, weights.cell);
  weights.outline = std::max(given.outline * scale, finest);
  return weights;
}

double least_labelled_pitch(const Context& context, const MarkNeeds& needs) {
  return context.smallest_type() / kLargestLabel / needs.cell_share();
}

double least_bordered_pitch(double for_symbol, const MarkNeeds& needs) {
  return std::max(kLeastBorderedPitch, for_symbol / (needs.spacing ? kSpacedShare : kBorderedShare));
}

/// The board's side in pitches: no gap follows the last cell.
double pitches(const Geometry& plain, const MarkNeeds& needs) {
  return plain.span() - 1 + needs.cell_share();
}

int candidate_column_count(int size) { return static_cast<int>(std::ceil(std::sqrt(size))); }

}  // namespace

GridMeasures::GridMeasures(const Context& context, const Geometry& plain, const book::Symbols& symbols,
                           double side) {
  MarkNeeds needs = mark_needs(plain);
  const auto share_out = [&] {
    weights = weights_for(context, needs, side / pitches(plain, needs));
    pitch = (side - weights.frame) / pitches(plain, needs);
  };
  share_out();
  if (needs.borders &&
      pitch < least_bordered_pitch(SymbolFace::least_side(context, symbols, plain.size()), needs)) {
    needs.borders = needs.spacing = false;
    share_out();
  }
  needs.labels = needs.labels && pitch >= least_labelled_pitch(context, needs);

  cell = pitch * needs.cell_share();
  has_labels = needs.labels;
  has_grey_marks = needs.grey;
  has_border_marks = needs.borders;
  symbol_side = cell * needs.symbol_share();
  symbol_drop = has_labels ? cell * kLabelledDrop : 0;
  candidate_columns = candidate_column_count(plain.size());
  candidate_rows = (plain.size() + candidate_columns - 1) / candidate_columns;
  candidate_pitch = needs.candidates_share() / candidate_columns * cell;
  candidate_drop = has_labels ? cell * 0.1 : 0;
}

double GridMeasures::least_side(const Context& context, const Geometry& plain, const book::Symbols& symbols,
                                GridContent content) {
  MarkNeeds needs = mark_needs(plain);
  if (content == GridContent::Answer) needs = {.irregular_blocks = needs.irregular_blocks};
  const double for_symbol = SymbolFace::least_side(context, symbols, plain.size());
  double share = needs.symbol_share();
  if (content == GridContent::Candidates)
    share = needs.candidates_share() / candidate_column_count(plain.size());
  double pitch = for_symbol / (share * needs.cell_share());
  if (needs.labels) pitch = std::max(pitch, least_labelled_pitch(context, needs));
  if (needs.borders) pitch = std::max(pitch, least_bordered_pitch(for_symbol, needs));
  // The lines take their share of a small cell, and more so where the printer wants them heavy.
  pitch = std::max(pitch, for_symbol * 0.7 + 2 * weights_for(context, needs, pitch).box);
  return pitch * pitches(plain, needs) + weights_for(context, needs, pitch).frame + 0.05;
}

}  // namespace gridpress::layout
