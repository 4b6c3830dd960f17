#include "layout/cover/sample.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "base/rng.h"
#include "layout/grid/grid_painter.h"

namespace gridpress::layout {
namespace {

double least_sample_side(const CoverKit& kit, const CoverSample& sample) {
  return GridPainter::least_side(kit.context, sample.entry->puzzle.kind(), sample.section->look.symbols,
                                 GridPainter::Content::Puzzle);
}

/// Up to `count` of them, no two in one house.
std::vector<Cell> scattered_empty_cells(const Puzzle& puzzle, int count) {
  const Geometry& geometry = *puzzle.geometry;
  std::vector<Cell> cells(geometry.cell_count());
  std::iota(cells.begin(), cells.end(), 0);
  Rng(1).shuffle(cells);
  std::vector<Cell> chosen;
  for (const Cell cell : cells) {
    const bool sees_one = std::ranges::find_first_of(chosen, geometry.peers(cell)) != chosen.end();
    if (puzzle.givens[cell] == 0 && !sees_one && std::ssize(chosen) < count) chosen.push_back(cell);
  }
  return chosen;
}

void tint_card_blocks(Canvas& canvas, const GridPainter& painter, const Geometry& geometry,
                      const std::vector<Color>& tints) {
  // Tints would be taken for the shading of diagonals and windows.
  const auto is_shaded = [](const House& house) {
    return house.kind == HouseKind::Diagonal || house.kind == HouseKind::Window;
  };
  if (tints.empty() || std::ranges::any_of(geometry.houses(), is_shaded)) return;
  const CellGrid cells{painter.cell_box({}, 0).corner(), painter.cell_side()};
  std::size_t turn = 0;
  for (const House& house : geometry.houses()) {
    if (!house.is_block()) continue;
    Path block;
    for (const Loop& loop : trace_outline(geometry, house.cells, cells)) block.polygon(loop);
    canvas.fill(std::move(block), tints[turn++ % tints.size()]);
  }
}

/// The grid from the origin, with only those symbols and labels that lie in the window.
Canvas card_grid(const GridPainter& painter, const book::Entry& entry, const Rect& window,
                 const CardLook& look, bool as_dots, bool bold_givens) {
  const Puzzle& puzzle = entry.puzzle;
  const std::vector<Cell> solved = scattered_empty_cells(puzzle, look.solved);
  Canvas canvas;
  tint_card_blocks(canvas, painter, *puzzle.geometry, look.tints);
  painter.shading(canvas, {});
  for (const Cell cell : solved) canvas.fill(Path().rect(painter.cell_box({}, cell)), look.highlight);
  painter.lines(canvas, {}, *puzzle.geometry, window);
  Path dots;
  for (int cell = 0; cell < puzzle.geometry->cell_count(); ++cell) {
    const Rect box = painter.cell_box({}, cell);
    const bool is_solved = std::ranges::count(solved, cell) > 0;
    if (!window.contains(box) || (puzzle.givens[cell] == kBlank && !is_solved)) continue;
    if (as_dots) {
      dots.circle(box.centre(), 0.2 * box.width);
    } else {
      painter.symbol(canvas, box, entry.solution[cell], is_solved || bold_givens);
    }
  }
  canvas.fill(std::move(dots));
  return canvas;
}

}  // namespace

CoverSample first_sample(const CoverKit& kit) {
  return {&kit.book.sections.front(), &kit.book.sections.front().entries.front()};
}

CoverSample last_sample(const CoverKit& kit) {
  return {&kit.book.sections.back(), &kit.book.sections.back().entries.back()};
}

std::vector<CoverSample> varied_samples(const CoverKit& kit, std::size_t fewest, std::size_t most) {
  std::vector<CoverSample> all;
  for (const book::Section& section : kit.book.sections) {
    for (const book::Entry& entry : section.entries) all.push_back({&section, &entry});
  }
  std::set<std::size_t> chosen;
  const auto add_one_of_each = [&](const auto& sort_of, std::size_t limit) {
    for (std::size_t i = 0; i < all.size() && chosen.size() < limit; ++i) {
      const auto is_alike = [&](std::size_t other) {
        return sort_of(*all[other].entry) == sort_of(*all[i].entry);
      };
      if (std::ranges::none_of(chosen, is_alike)) chosen.insert(i);
    }
  };
  add_one_of_each(
      [](const book::Entry& entry) {
        return std::pair(entry.puzzle.kind().variant, entry.puzzle.kind().size);
      },
      most);
  add_one_of_each([](const book::Entry& entry) { return entry.label; }, chosen.size() > 1 ? fewest : most);
  for (std::size_t i = all.size(); i > 0 && chosen.size() < fewest; --i) chosen.insert(i - 1);

  std::vector<CoverSample> samples(chosen.size());
  std::ranges::transform(chosen, samples.begin(), [&](std::size_t i) { return all[i]; });
  return samples;
}

draw::Group make_card(const CoverKit& kit, const CoverSample& sample, double side, const CardLook& look) {
  const Puzzle& puzzle = sample.entry->puzzle;
  const double shown = side * (1 - 2 * look.rim);
  const double least = least_sample_side(kit, sample);
  double whole = shown;
  if (shown < least && !puzzle.kind().variant->rules.empty()) {
    const int span = puzzle.geometry->span();
    whole = 0.99 * shown * span / std::max(1.0, std::floor(0.99 * span * shown / least));
  }
  const GridPainter plain(kit.context, puzzle.kind(), sample.section->look.symbols, whole);
  const GridPainter painter = sample.entry->word ? plain.lettered(*sample.entry->word) : plain;
  const Rect window = Rect::around({}, shown, shown);
  Canvas card;
  card.fill(Path().rounded_rect(Rect::around({}, side, side), 0.03 * kit.recipe.roundness * side),
            look.paper);
  card.place(draw::make_group(card_grid(painter, *sample.entry, {0, 0, shown, shown}, look, whole < least,
                                        kit.context.style.bold_givens)),
             draw::Transform::at(window.corner()), whole > shown ? std::optional(window) : std::nullopt);
  return draw::make_group(std::move(card));
}

double least_card_side(const CoverKit& kit, const CoverSample& sample) {
  return least_sample_side(kit, sample) / (1 - 2 * kit.recipe.card.rim);
}

}  // namespace gridpress::layout
