#include "layout/grid/symbol_drawings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <pugixml.hpp>
#include <string_view>
#include <utility>

#include "draw/path_parser.h"
#include "platform/resources.h"

namespace gridpress::layout {
namespace {

Drawing::Paint paint_of(std::string_view name) {
  if (name == "outline") return Drawing::Paint::Outline;
  return name == "solid" ? Drawing::Paint::Solid : Drawing::Paint::Line;
}

std::vector<Drawing> read_drawings(book::SymbolSet set) {
  const InputFile file = resource("templates/pictures/" + std::string(name_of(set)) + ".svg");
  const auto fail = [&](const std::string& cause) {
    throw Error(Failure::BadInput, {.file = file.name()}, cause, "install gridpress again");
  };
  pugi::xml_document document;
  if (!document.load_string(file.read().c_str())) fail("the drawings are damaged");

  const pugi::xml_node svg = document.child("svg");
  std::vector<Drawing> all;
  for (const pugi::xml_node group : svg.children("g")) {
    Drawing drawing{group.attribute("id").value(), svg.attribute("stroke-width").as_double(), {}};
    for (const pugi::xml_node part : group.children("path")) {
      drawing.parts.push_back({paint_of(part.attribute("class").value()), part.attribute("d").value()});
      if (!draw::parse_path(drawing.parts.back().data)) fail("a path of " + drawing.id + " is damaged");
    }
    all.push_back(std::move(drawing));
  }
  return all;
}

}  // namespace

std::span<const Drawing> drawings(book::SymbolSet set) {
  if (!is_drawn(set)) return {};
  static std::mutex mutex;
  static std::map<book::SymbolSet, std::vector<Drawing>> loaded;
  const std::scoped_lock lock(mutex);
  if (!loaded.contains(set)) loaded[set] = read_drawings(set);
  return loaded[set];
}

draw::Group symbol_artwork(const Context& context, book::SymbolSet set, Digit digit, double side, bool bold) {
  const Drawing& drawing = drawings(set)[digit - 1];
  const double scale = side / Drawing::kSide;
  // Large drawings get relatively finer lines, which look better and save ink.
  const double weight = std::min(1.0, std::pow(side / draw::kInch * 2, -0.3)) * (bold ? 1 : 0.5);
  draw::Stroke pen = context.pen(drawing.pen * scale * weight);
  pen.cap = draw::Cap::Round;
  pen.join = draw::Join::Round;

  Canvas canvas;
  for (const Drawing::Shape& part : drawing.parts) {
    draw::Shape shape{.path = draw::parse_path(part.data)->transformed(draw::Transform::at({}, scale))};
    if (part.paint != Drawing::Paint::Solid) shape.stroke = pen;
    if (part.paint == Drawing::Paint::Solid) shape.fill = draw::kBlack;
    if (part.paint == Drawing::Paint::Outline) shape.fill = draw::kWhite;
    canvas.add(std::move(shape));
  }
  return draw::make_group(std::move(canvas));
}

}  // namespace gridpress::layout
