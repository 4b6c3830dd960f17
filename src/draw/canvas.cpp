#include "draw/canvas.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/packing.h"

namespace gridpress::draw {
namespace {

/// How far along a line its anchor lies, from 0 at the left to 1 at the right.
double anchor_share(Align align, text::Direction direction) {
  if (align == Align::Centre) return 0.5;
  if (align == Align::Left || align == Align::Right) return align == Align::Right ? 1 : 0;
  return (align == Align::Start) == (direction == text::Direction::RightToLeft) ? 1 : 0;
}

/// The middle of a line's shape. Digits and capitals ignore their overshoot and tails, so that a row of
/// them stands on one baseline.
Point optical_centre(const text::Line& line) {
  const text::Extent ink = line.ink();
  const double cap = line.cap_height;
  const bool like_a_capital =
      std::abs(ink.top + cap) < 0.05 * cap && ink.bottom > -0.03 * cap && ink.bottom < 0.2 * cap;
  return {(ink.left + ink.right) / 2, like_a_capital ? -cap / 2 : (ink.top + ink.bottom) / 2};
}

/// The item at the end of the list that gathers symbols of this colour.
Text& gathering_item(std::vector<Item>& items, Color color) {
  for (auto item = items.rbegin(); item != items.rend(); ++item) {
    Text* text = std::get_if<Text>(&*item);
    if (text == nullptr || !text->scattered) break;
    if (text->color == color) return *text;
  }
  return std::get<Text>(items.emplace_back(Text{.color = color, .scattered = true}));
}

text::Run& gathering_run(std::vector<text::Run>& runs, const text::Run& like) {
  // Right-to-left runs are written backwards, which would turn a gathered row around.
  if (like.direction == text::Direction::LeftToRight) {
    for (text::Run& run : runs) {
      if (run.font == like.font && run.size == like.size && run.direction == like.direction) return run;
    }
  }
  return runs.emplace_back(text::Run{like.font, like.size, like.direction});
}

Items owned(std::vector<Item> items) {
  auto unpacked = std::make_shared<const std::vector<Item>>(std::move(items));
  return {*unpacked, unpacked};
}

}  // namespace

void Canvas::add(Item item) { open_items().push_back(std::move(item)); }

void Canvas::fill(Path path, Color color) {
  if (!path.empty()) add(Shape{.path = std::move(path), .fill = color});
}

void Canvas::stroke(Path path, const Stroke& pen) {
  if (!path.empty()) add(Shape{.path = std::move(path), .stroke = pen});
}

Rect Canvas::text(text::Line line, Point at, Color color, Align align) {
  at.x -= line.width * anchor_share(align, line.direction);
  const Rect box{at.x, at.y - line.cap_height, line.width, line.cap_height};
  if (!line.runs.empty()) add(Text{std::move(line), at, color});
  return box;
}

double Canvas::paragraph(std::span<const text::Line> lines, const Rect& box, double leading, Color color,
                         Align align) {
  double y = box.y;
  for (const text::Line& line : lines) {
    const double band = line.size * leading;
    text(line, {box.x + box.width * anchor_share(align, line.direction), y + (band + line.cap_height) / 2},
         color, align);
    y += band;
  }
  return y;
}

void Canvas::symbol(const text::Line& line, Point centre, Color color) {
  const Point origin = centre - optical_centre(line);
  for (const text::Run& run : line.runs) {
    if (run.glyphs.empty()) continue;
    text::Line& all = gathering_item(open_items(), color).line;
    all.size = std::max(all.size, line.size);
    text::Run& gathered = gathering_run(all.runs, run);
    gathered.text += run.text;
    for (const text::Glyph& glyph : run.glyphs) {
      gathered.glyphs.push_back({static_cast<float>(origin.x + glyph.x),
                                 static_cast<float>(origin.y + glyph.y), glyph.id, glyph.bytes});
    }
  }
}

void Canvas::picture(ImagePtr image, const Rect& box) { add(Picture{std::move(image), box}); }

void Canvas::link(const Rect& box, int page) { add(Link{box, page}); }

void Canvas::link(const Rect& box, std::string url) { add(Link{box, 0, std::move(url)}); }

void Canvas::place(Group group, const Transform& transform, std::optional<Rect> clip) {
  if (group && !group->empty()) add(Placed{std::move(group), transform, clip});
}

Items Canvas::items() const { return packed_ ? owned(packed_->items()) : Items{items_}; }

Items Canvas::references() const { return packed_ ? owned(packed_->references()) : Items{items_}; }

std::vector<Item>& Canvas::open_items() {
  if (packed_) items_ = std::exchange(packed_, nullptr)->items();
  return items_;
}

Group make_group(Canvas canvas) {
  canvas.items_.shrink_to_fit();
  return std::make_shared<const Canvas>(std::move(canvas));
}

}  // namespace gridpress::draw
