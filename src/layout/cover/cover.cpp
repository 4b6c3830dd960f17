#include "layout/cover/cover.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "layout/cover/back.h"
#include "layout/cover/cover_kit.h"
#include "layout/cover/front.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

/// Tiles a shade off the ground, which grow towards the foot and leave the barcode's space plain.
void draw_cover_pattern(Canvas& canvas, const CoverKit& kit, const Rect& media) {
  const double pitch = 7 * kit.unit;
  const int reach = static_cast<int>(std::hypot(media.width, media.height) / 2 / pitch) + 1;
  const draw::Transform tilt = kit.tilted_at(media.centre());
  Path tiles;
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      const Point centre = Point{1.0 * column, 1.0 * row} * pitch;
      const double side = pitch * std::min(0.86, 1.35 * (tilt(centre).y / kit.areas.sheet.height - 0.32));
      if (side < 0.08 * pitch) continue;
      const Rect tile = Rect::around(centre, side, side);
      if (tilt(tile).intersected(media).empty() || !tilt(tile).intersected(kit.areas.barcode).empty())
        continue;
      tiles.rounded_rect(tile, 0.14 * side);
    }
  }
  Canvas pattern;
  pattern.fill(std::move(tiles), kit.colors.pattern);
  canvas.place(draw::make_group(std::move(pattern)), tilt, media);
}

/// The title, and the author if there is room, reading from the top down.
void draw_cover_spine(Canvas& canvas, const CoverKit& kit) {
  const Rect& safe = kit.areas.spine_safe;
  if (safe.empty()) return;
  const double length = safe.height - 16 * kit.unit;
  const double smallest = std::max(kit.context.smallest_type(), 6.0);

  // The spine lies flat around the origin while its text is set.
  Canvas flat;
  const auto put = [&](const std::string& text, const text::Style& type, double room, Color color,
                       Align align) {
    const text::Line full = text::shape(text, type);
    if (full.ink().empty()) return 0.0;
    const double size =
        type.size * std::min({1.0, 0.98 * safe.width / full.ink().height(), room / full.width});
    if (size < smallest) return 0.0;
    text::Line line = text::shape(text, type.sized(size));
    const double baseline = -(line.ink().top + line.ink().bottom) / 2;
    const bool at_top = (align == Align::Start) != kit.context.right_to_left();
    return flat.text(std::move(line), {at_top ? -length / 2 : length / 2, baseline}, color, align).width;
  };
  const double size = std::min(0.9 * safe.width / kit.unit, 5.5);
  const double taken =
      put(book_title(kit.book), kit.display_type(size), length, kit.colors.text, Align::Start);
  if (taken == 0) return;
  put(kit.book.design.author, kit.display_type(0.75 * size, false), length - taken - 6 * kit.unit,
      kit.colors.accent, Align::End);

  // Right-to-left text reads downwards when it is turned the other way.
  const draw::Transform turn = draw::Transform::rotation(kit.context.right_to_left() ? -90 : 90);
  canvas.place(draw::make_group(std::move(flat)), turn.then(draw::Transform::at(safe.centre())));
}

/// Dashes on a white line show on any ground.
void draw_guide(Canvas& canvas, const Rect& box, Color color) {
  if (box.empty()) return;
  canvas.stroke(Path().rect(box), {1, draw::kWhite});
  canvas.stroke(Path().rect(box), {.width = 1, .color = color, .dash = 6, .gap = 3});
}

}  // namespace

draw::Document lay_out_cover(const book::Book& book, int page_count) {
  const CoverKit kit(book, page_count);
  const book::Printer& printer = kit.context.printer;
  draw::Page sheet{.width = kit.areas.sheet.width,
                   .height = kit.areas.sheet.height,
                   .bleed = draw::Insets::all(printer.cover.bleed)};
  sheet.canvas.fill(Path().rect(sheet.media()), kit.colors.ground);
  draw_cover_pattern(sheet.canvas, kit, sheet.media());
  draw_cover_front(sheet.canvas, kit);
  draw_cover_spine(sheet.canvas, kit);
  draw_cover_back(sheet.canvas, kit);
  return {.title = book_title(book),
          .author = book.design.author,
          .language = kit.context.words.code(),
          .direction = kit.context.words.direction(),
          .flavour = printer.flavour,
          .pages = {std::move(sheet)}};
}

draw::Document cover_proof(draw::Document cover, const book::Design& design, int page_count) {
  const book::CoverAreas areas =
      design.printer->cover_areas(design.paper, page_count, design.catalogue->direction());
  struct Guide {
    const char* name;
    Color color;
    std::vector<Rect> boxes;
  };
  const Guide guides[] = {
      {"Folds", {0, 120, 255}, {areas.spine}},
      {"Trim", {230, 0, 40}, {areas.sheet}},
      {"Safe for text", {0, 160, 60}, {areas.back_safe, areas.spine_safe, areas.front_safe}},
      {"Barcode", {200, 0, 200}, {areas.barcode}}};

  // The legend stands on a strip under the cover.
  constexpr double kStrip = 28;
  draw::Page& sheet = cover.pages.at(0);
  const text::Style type{text::Family::bundled("Inter"), 9, true};
  Point pen{12, sheet.media().bottom() + 17};
  sheet.bleed.bottom += kStrip;
  const auto label = [&](const char* name, Color color) {
    pen.x = sheet.canvas.text(text::shape(name, type), pen, color).right() + 18;
  };
  label("Proof: not for upload", draw::kBlack);
  for (const Guide& guide : guides) {
    for (const Rect& box : guide.boxes) draw_guide(sheet.canvas, box, guide.color);
    label(guide.name, guide.color);
  }
  cover.flavour = {.navigation = false};
  return cover;
}

}  // namespace gridpress::layout
