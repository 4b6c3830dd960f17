#include "layout/cover/cover_kit.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <numeric>
#include <utility>

#include "base/rng.h"
#include "layout/grid/grid_painter.h"

namespace gridpress::layout {
namespace {

/// For each level, so that a series tells its volumes apart by itself.
constexpr std::array<Color, 6> kLevelGrounds{
    {{24, 128, 92}, {14, 112, 128}, {26, 82, 160}, {184, 48, 46}, {88, 48, 138}, {34, 38, 50}}};
constexpr Color kMixedGround{22, 52, 104};
constexpr Color kSunflower{255, 200, 55};
constexpr Color kNightBlue{22, 34, 60};
/// The share of a card's side that its grid takes.
constexpr double kGridOnCard = 0.9;

book::Book design_in_color(const book::Design& design) {
  book::Printer printer = *design.printer;
  printer.flavour.inks = printer.cover.inks;
  book::Style style = *design.style;
  style.colors = {};
  style.sizes.smallest = book::TypeSizes{}.smallest;

  book::Book shell{design};
  shell.design.printer = std::make_shared<const book::Printer>(std::move(printer));
  shell.design.style = std::make_shared<const book::Style>(std::move(style));
  return shell;
}

std::vector<LevelShare> level_shares(const book::Book& book) {
  if (book.hide_levels) return {};
  std::map<logic::Level, int> counts;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) ++counts[entry.label];
  }
  std::vector<LevelShare> shares;
  for (const auto& [level, puzzles] : counts) shares.push_back({level, puzzles});
  return shares;
}

CoverPalette cover_palette(const book::Design& design, const std::vector<LevelShare>& levels) {
  const Color usual =
      levels.size() == 1 ? kLevelGrounds.at(static_cast<std::size_t>(levels[0].level)) : kMixedGround;
  const auto printable = [&](Color color) {
    return color.is_grey() ? design.printer->printable(color) : color;
  };
  const Color ground = printable(design.cover->color.value_or(usual));
  if (ground.ink() < 0.42) {
    return {ground,      printable(ground.mixed(draw::kBlack, 0.07)), kNightBlue, kNightBlue, kNightBlue,
            draw::kWhite};
  }
  return {ground,
          printable(ground.mixed(draw::kWhite, 0.08)),
          ground.mixed(draw::kBlack, 0.42),
          draw::kWhite,
          kSunflower,
          kNightBlue};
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

}  // namespace

CoverKit::CoverKit(const book::Book& content, int page_count)
    : in_color_(design_in_color(content.design)),
      book(content),
      cover(*content.design.cover),
      context(in_color_),
      areas(context.printer.cover_areas(content.design.paper, page_count, context.words.direction())),
      levels(level_shares(content)),
      colors(cover_palette(content.design, levels)),
      unit(std::min(areas.front.width, 0.72 * areas.front.height) / 100) {}

text::Style CoverKit::display_type(double units, bool bold) const {
  return context.type(Role::Title).in_bold(bold).sized(std::max(units * unit, context.smallest_type()));
}

text::Style CoverKit::body_type(double units) const {
  return context.type(Role::Text).sized(std::max(units * unit, context.smallest_type()));
}

Rect CoverKit::frame(const Rect& panel, const Rect& safe) const {
  // The extra room inside the safe area is for letters that overhang their line.
  return panel.inset(9 * unit).intersected(safe.inset(2 * unit));
}

draw::Transform CoverKit::tilted_at(Point centre) const {
  return draw::Transform::rotation(context.right_to_left() ? kCoverTilt : -kCoverTilt)
      .then(draw::Transform::at(centre));
}

Canvas CoverKit::card(const book::Section& section, const book::Entry& entry, double side, int solved) const {
  Canvas canvas;
  canvas.fill(Path().rounded_rect(Rect::around({}, side, side), 0.03 * side), draw::kWhite);
  const GridPainter painter(context, entry.puzzle.kind(), section.look.symbols, kGridOnCard * side);
  const Point corner = Point{-0.5, -0.5} * painter.side();

  for (const Cell cell : scattered_empty_cells(entry.puzzle, solved)) {
    const Rect box = painter.cell_box(corner, cell);
    canvas.fill(Path().rect(box), kSunflower);
    painter.symbol(canvas, box, entry.solution[cell], true, kNightBlue);
  }
  painter.puzzle(canvas, corner, entry.puzzle);
  return canvas;
}

double CoverKit::least_card_side(const book::Section& section) const {
  const Kind& kind = section.entries.front().puzzle.kind();
  return GridPainter::least_side(context, kind, section.look.symbols, GridPainter::Content::Puzzle) /
         kGridOnCard;
}

}  // namespace gridpress::layout
