#include "layout/diagram/diagram_key.h"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "layout/diagram/marker.h"
#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

struct KeyItem {
  std::string name;
  std::function<void(Canvas&, const Rect& box)> draw;
};

std::vector<KeyItem> key_items(const Context& context, const explain::StepDiagram& diagram,
                               const Marker& marker, Color tint) {
  const auto square = [&](const Rect& box) {
    return Rect::around(box.centre(), marker.radius() * 2.6, marker.radius() * 2.6);
  };
  const auto link = [&marker, &context](bool is_strong) {
    return [&marker, &context, is_strong](Canvas& canvas, const Rect& box) {
      const Rect ends = box.inset(marker.radius() * 1.1);
      const Point from{context.start(ends), box.centre().y};
      const Point to{context.end(ends), box.centre().y};
      marker.ring(canvas, is_strong ? from : to);
      marker.disc(canvas, is_strong ? to : from);
      marker.arrow(canvas, towards(from, to, marker.radius()), towards(to, from, marker.radius()),
                   !is_strong);
    };
  };
  const auto has_link = [&](bool is_strong) {
    return std::ranges::count(diagram.links, is_strong, &logic::Link::is_strong) > 0;
  };

  std::vector<KeyItem> items;
  const auto add = [&](bool is_used, std::string name, auto draw) {
    if (is_used) items.push_back({std::move(name), std::move(draw)});
  };
  add(!diagram.area.empty(), "area",
      [=](Canvas& canvas, const Rect& box) { canvas.fill(Path().rect(square(box)), tint); });
  add(!diagram.sources.empty(), "source",
      [&marker](Canvas& canvas, const Rect& box) { marker.ring(canvas, box.centre()); });
  add(!diagram.closed.empty(), "closed",
      [&marker](Canvas& canvas, const Rect& box) { marker.cross(canvas, box.centre()); });
  add(!diagram.pattern.empty() && !has_link(true), "pattern",
      [&marker](Canvas& canvas, const Rect& box) { marker.disc(canvas, box.centre()); });
  add(has_link(true), "strong", link(true));
  add(has_link(false), "weak", link(false));
  add(!diagram.removed.empty(), "removed",
      [&marker](Canvas& canvas, const Rect& box) { marker.struck_ring(canvas, box.centre()); });
  add(!diagram.found.empty(), "found",
      [&marker, square](Canvas& canvas, const Rect& box) { marker.frame(canvas, square(box)); });
  return items;
}

}  // namespace

Figure draw_diagram_key(const Context& context, const book::Symbols& symbols,
                        const explain::StepDiagram& diagram, Color tint, double width, bool is_packed) {
  const double em = context.type(Role::Note).size;
  const Marker marker(context, em * 0.45, !symbol_texts(context.words, symbols, 1).empty());
  const double mark_width = em * (diagram.links.empty() ? 1.3 : 4.2);
  const double indent = mark_width + em * 0.6;
  const Rect whole{0, 0, width, 0};

  Canvas canvas;
  Point next;
  double bottom = 0;
  for (const KeyItem& item : key_items(context, diagram, marker, tint)) {
    const Paragraph label =
        set_paragraph(context, context.words.text("tutorial.key." + item.name), Role::Note, width - indent);
    const double length = label.lines.size() == 1 ? indent + label.lines.front().width : width;
    if (next.x > 0 && (!is_packed || next.x + length > width)) next = {0, bottom + em * 0.25};
    item.draw(canvas, context.within(whole, {next.x, next.y, mark_width, context.line_height(Role::Note)}));
    bottom = label.draw(canvas, context.within(whole, {next.x + indent, next.y, length - indent, 0}));
    next.x += length + em;
  }
  return {draw::make_group(std::move(canvas)), width, bottom};
}

}  // namespace gridpress::layout
