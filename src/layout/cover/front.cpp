#include "layout/cover/front.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "layout/page/book_names.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

/// The front panel with the bleed on its three outer sides.
Rect front_with_bleed(const CoverKit& kit) {
  const double bleed = kit.context.printer.cover.bleed;
  const bool on_left = kit.context.right_to_left();
  return kit.areas.front.outset({bleed, on_left ? 0 : bleed, bleed, on_left ? bleed : 0});
}

/// As large as it can be within the top of the frame. Returns the y under it.
double draw_cover_title(Canvas& canvas, const CoverKit& kit, const Rect& frame) {
  constexpr int kMostLines = 4;
  const double leading = kit.context.right_to_left() ? 1.4 : 1.08;
  const double smallest = kit.display_type(4).size;
  for (text::Style type = kit.display_type(21); type.size >= smallest; type.size *= 0.97) {
    const auto lines = text::wrap_to_fit(book_title(kit.book), type, frame.width, kMostLines, smallest);
    if (lines.empty()) return frame.y;
    type.size = lines[0].size;
    if (lines.size() * type.size * leading > 0.23 * frame.height) continue;
    // Accents on capitals rise above the line's band.
    const double overhang = -lines[0].ink().top - (lines[0].size * leading + lines[0].cap_height) / 2;
    return canvas.paragraph(lines, frame.moved({0, std::max(overhang, 0.0)}), leading, kit.colors.text,
                            Align::Centre);
  }
  throw Error(Failure::Unmet, {.key = "title"}, "the title is too long for the cover",
              "shorten it, or move part of it to `subtitle`");
}

/// What a buyer looks for first.
std::string standard_subtitle(const CoverKit& kit) {
  constexpr double kLargePrint = 16;
  const book::Design& design = kit.book.design;
  if (design.style->sizes.smallest >= kLargePrint) return kit.context.words.text("cover.large_print");
  return design.solutions == book::Solutions::Back ? kit.context.words.text("cover.with_solutions") : "";
}

double draw_cover_subtitle(Canvas& canvas, const CoverKit& kit, const Rect& frame) {
  const std::string& own = kit.book.design.subtitle;
  const std::string subtitle = own.empty() ? standard_subtitle(kit) : own;
  const auto lines =
      text::wrap_to_fit(subtitle, kit.display_type(5, false), frame.width, 1, kit.display_type(3.8).size);
  if (lines.size() > 4)
    throw Error(Failure::Unmet, {.key = "subtitle"}, "the subtitle is too long for the cover", "shorten it");
  return canvas.paragraph(lines, frame.moved({0, 2 * kit.unit}), kit.context.leading(Role::Heading),
                          kit.colors.accent, Align::Centre);
}

/// The levels on a pill, and under them the author. Returns the y above them.
double draw_cover_foot(Canvas& canvas, const CoverKit& kit, const Rect& frame) {
  const double unit = kit.unit;
  double y = frame.bottom();
  if (const std::string& author = kit.book.design.author; !author.empty()) {
    const auto lines =
        text::wrap_to_fit(author, kit.display_type(4.2, false), frame.width, 1, kit.display_type(3).size);
    if (lines.size() > 3)
      throw Error(Failure::Unmet, {.key = "author"}, "the author is too long for the cover", "shorten it");
    for (const text::Line& line : lines) y -= 1.4 * line.size;
    canvas.paragraph(lines, {frame.x, y, frame.width}, 1.4, kit.colors.text, Align::Centre);
    y -= 3 * unit;
  }
  std::string names;
  for (const LevelShare& share : kit.levels)
    names += (names.empty() ? "" : "  •  ") + level_name(kit.context.words, share.level);
  if (names.empty()) return y;

  text::Line line = kit.context.line(names, kit.display_type(4.4), frame.width - 10 * unit);
  const Rect pill = Rect::around({frame.centre().x, y - 4.5 * unit}, line.width + 10 * unit, 9 * unit);
  canvas.fill(Path().rounded_rect(pill, pill.height / 2), kit.colors.deep);
  put_line(canvas, std::move(line), pill, draw::kWhite, Align::Centre);
  return pill.y;
}

void draw_count_badge(Canvas& canvas, const CoverKit& kit, Point centre, double radius) {
  const text::Catalogue& words = kit.context.words;
  const int count = puzzle_count(kit.book);
  canvas.fill(Path().circle(centre, 1.07 * radius), kit.colors.ground);
  canvas.fill(Path().circle(centre, radius), kit.colors.accent);
  const auto put = [&](const std::string& text, double size, double width, double baseline) {
    canvas.text(kit.context.line(text, kit.display_type(size * radius / kit.unit), width * radius),
                centre + Point{0, baseline * radius}, kit.colors.on_accent, Align::Centre);
  };
  put(words.number(count), 0.78, 1.5, 0.1);
  put(words.plural("cover.puzzles", count), 0.29, 1.3, 0.5);
}

/// A real puzzle of the book on a tilted card, with the badge on its corner.
void draw_sample_puzzle(Canvas& canvas, const CoverKit& kit, const Rect& room) {
  const double tilt = kCoverTilt * std::numbers::pi / 180;
  const double side = std::min(0.94 * room.width, room.height) / (std::cos(tilt) + std::sin(tilt));
  const double forward = kit.context.right_to_left() ? -1 : 1;
  const double radius = std::max(0.18 * side, 9 * kit.unit);
  const book::Section& section = kit.book.sections.front();
  const Point centre = room.centre() - Point{forward * 0.04 * side, 0};

  Canvas shadow;
  shadow.fill(Path().rounded_rect(Rect::around({}, side, side), 0.03 * side), kit.colors.deep);
  canvas.place(draw::make_group(std::move(shadow)),
               kit.tilted_at(centre + Point{forward, 1.3} * (0.018 * side)));
  canvas.place(draw::make_group(kit.card(section, section.entries.front(), side, 6)), kit.tilted_at(centre));

  const double reach = std::min(0.5 * side, room.width / 2 - 0.75 * radius);
  draw_count_badge(canvas, kit, room.centre() + Point{forward * reach, 0.54 * side - radius}, radius);
}

}  // namespace

void draw_cover_front(Canvas& canvas, const CoverKit& kit) {
  if (const draw::ImagePtr& image = kit.cover.image) {
    Canvas artwork;
    artwork.picture(image, image->covering(front_with_bleed(kit)));
    canvas.place(draw::make_group(std::move(artwork)), {}, front_with_bleed(kit));
    return;
  }
  const Rect frame = kit.frame(kit.areas.front, kit.areas.front_safe);
  const auto between = [&](double top, double bottom) {
    return Rect::from_edges(frame.x, top, frame.right(), bottom);
  };
  const double under_title = draw_cover_title(canvas, kit, frame);
  const double top = draw_cover_subtitle(canvas, kit, between(under_title, frame.bottom()));
  const double bottom = draw_cover_foot(canvas, kit, frame);
  const Rect room = between(top + 4 * kit.unit, bottom - 5 * kit.unit);
  if (room.height < 20 * kit.unit) {
    throw Error(Failure::Unmet, {.key = "cover"}, "the title, subtitle and author leave no room on the cover",
                "shorten them, or choose a larger `paper`");
  }
  draw_sample_puzzle(canvas, kit, room);
}

}  // namespace gridpress::layout
