#include "layout/export/inventory.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "layout/cover/wording.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

struct Tally {
  std::string name;
  int puzzles = 0;
};

/// By level, and by kind unless there is only one and the levels say more.
std::vector<std::vector<Tally>> tallies_of(const CoverKit& kit) {
  const text::Catalogue& words = kit.context.words;
  std::vector<Tally> levels;
  for (const auto& [level, puzzles] : kit.levels) levels.push_back({level_name(words, level), puzzles});
  std::vector<Tally> kinds;
  for (const book::Section& section : kit.book.sections) {
    const std::string name = kind_name(words, kind_of(section));
    auto kind = std::ranges::find(kinds, name, &Tally::name);
    if (kind == kinds.end()) kind = kinds.insert(kind, {name});
    kind->puzzles += static_cast<int>(section.entries.size());
  }
  if (levels.empty()) return {kinds};
  if (kinds.size() == 1 && levels.size() > 1) return {levels};
  return {kinds, levels};
}

std::vector<std::string> extras_of(const CoverKit& kit) {
  const book::Design& design = kit.book.design;
  std::vector<std::string> extras;
  for (const auto& [is_there, key] : {std::pair{!cover_large_print(kit).empty(), "cover.large_print"},
                                      {design.solutions != book::Solutions::None, "book.solutions"},
                                      {design.hints, "hints.title"},
                                      {design.has_page(book::Matter::Rules), "rules.title"},
                                      {design.has_page(book::Matter::Techniques), "tutorial.title"},
                                      {design.has_page(book::Matter::Log), "book.log.title"},
                                      {design.has_page(book::Matter::BlankGrids), "book.blank_grids"}}) {
    if (is_there) extras.push_back(kit.context.words.text(key));
  }
  return extras;
}

class InventoryPainter {
 public:
  InventoryPainter(Canvas& canvas, const CoverKit& kit, Color accent)
      : canvas_(canvas), kit_(kit), accent_(accent) {}

  void tally(const Rect& row, const Tally& tally) const {
    const Rect words{row.x, row.y, row.width, 0.62 * row.height};
    const text::Style type = kit_.body_type(1, true).sized(0.42 * row.height);
    const double taken =
        put_line(canvas_, text::shape(context_.words.number(tally.puzzles), type), words, accent_, Align::End)
            .width;
    put_line(canvas_, context_.line(tally.name, type, row.width - taken - type.size), words, kInk);

    const double thickness = 0.16 * row.height;
    for (const auto& [share, color] : {std::pair{1.0, draw::kWhite.mixed(accent_, 0.14)},
                                       {1.0 * tally.puzzles / puzzle_count(kit_.book), accent_}}) {
      const Rect bar{0, words.height, std::max(thickness, share * row.width), thickness};
      canvas_.fill(Path().rounded_rect(context_.within(row, bar), thickness / 2), color);
    }
  }

  void extra(const Rect& row, const std::string& name) const {
    const double radius = 0.33 * row.height;
    const Point centre = context_.within(row, {0, 0, 2 * radius, row.height}).centre();
    canvas_.fill(Path().circle(centre, radius), accent_);
    const Path tick = Path().move_to({-0.45, 0.03}).line_to({-0.13, 0.35}).line_to({0.45, -0.3});
    canvas_.stroke(tick.transformed(draw::Transform::at(centre, radius)),
                   {0.22 * radius, draw::kWhite, draw::Cap::Round, draw::Join::Round});
    const Rect words = context_.within(row, {3 * radius, 0, row.width - 3 * radius, row.height});
    put_line(canvas_, context_.line(name, kit_.body_type(1).sized(0.54 * row.height), words.width), words,
             kInk);
  }

 private:
  static constexpr Color kInk{30, 34, 44};

  Canvas& canvas_;
  const CoverKit& kit_;
  const Context& context_ = kit_.context;
  Color accent_;
};

}  // namespace

void draw_inventory(Canvas& canvas, const CoverKit& kit, const Rect& box, Color accent) {
  // The heights of a tally, of the gap after a group of them, and of an extra.
  constexpr double kTally = 108;
  constexpr double kGap = 26;
  constexpr double kExtra = 68;
  const std::vector<std::vector<Tally>> groups = tallies_of(kit);
  const std::vector<std::string> extras = extras_of(kit);
  double height = kExtra * static_cast<double>(extras.size());
  for (const std::vector<Tally>& group : groups) height += kTally * static_cast<double>(group.size()) + kGap;

  const double scale = std::min(1.0, box.height / height);
  double top = box.centre().y - scale * height / 2;
  const auto next_row = [&](double rows_height) {
    return Rect{box.x, std::exchange(top, top + scale * rows_height), box.width, scale * rows_height};
  };
  const InventoryPainter painter(canvas, kit, accent);
  for (const std::vector<Tally>& group : groups) {
    for (const Tally& tally : group) painter.tally(next_row(kTally), tally);
    next_row(kGap);
  }
  for (const std::string& name : extras) painter.extra(next_row(kExtra), name);
}

}  // namespace gridpress::layout
