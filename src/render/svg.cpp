#include "render/svg.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

#include "base/base64.h"
#include "base/hash.h"
#include "draw/jpeg.h"
#include "draw/png.h"
#include "draw/scaling.h"
#include "render/number.h"
#include "render/outlines.h"
#include "text/embedding.h"

namespace gridpress::render {
namespace {

/// Glyph outlines are written in whole units of this fraction of an em.
constexpr double kUnitsPerEm = 2048;

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped +=
        c == '&' || c == '<' || c == '>' || c == '"' ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string path_data(const draw::Path& path) {
  constexpr std::pair<char, int> kCommands[] = {{'M', 1}, {'L', 1}, {'C', 3}, {'Z', 0}};
  std::string data;
  auto point = path.points().begin();
  for (const draw::Path::Verb verb : path.verbs()) {
    const auto [letter, count] = kCommands[static_cast<int>(verb)];
    data += letter;
    for (int i = 0; i < count; ++i, ++point) append_numbers(data, {point->x, point->y});
    if (count > 0) data.pop_back();
  }
  return data;
}

std::string outline_data(const text::Font& font, text::GlyphId glyph) {
  std::string data;
  text::trace_outline(font, glyph, [&](char command, std::span<const float> coordinates) {
    data += command;
    for (const float ems : coordinates) append_numbers(data, {std::round(ems * kUnitsPerEm)});
    if (!coordinates.empty()) data.pop_back();
  });
  return data;
}

std::string matrix_attribute(const draw::Transform& t) {
  // Significant digits, since a glyph's scale is far below the precision of coordinates.
  return fmt::format(R"svg( transform="matrix({:.6g} {:.6g} {:.6g} {:.6g} {})")svg", t.a, t.b, t.c, t.d,
                     numbers({t.e, t.f}));
}

/// A comment for the end of a file, which any change to the rest makes wrong.
std::string seal_of(std::string_view svg) {
  return fmt::format("<!-- gridpress {:016x} -->\n", hash_text(svg));
}

/// Each glyph is defined once and then used, or each run of text is one path.
enum class Glyphs : std::uint8_t { Shared, Inline };

class SvgWriter {
 public:
  SvgWriter(const PictureLook& look, Glyphs glyphs, ImageAddress address_of = {})
      : look_(look), glyphs_(glyphs), address_of_(std::move(address_of)) {}

  std::string page(const draw::Page& page) {
    widths_.measure(page.canvas);
    write(page.canvas);
    const std::string width = numbers({page.width});
    const std::string height = numbers({page.height});
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}pt" height="{1}pt" viewBox="0 0 {0} {1}">)"
        "\n{2}{3}{4}</svg>\n",
        width, height, definitions_.empty() ? "" : "<defs>\n" + definitions_ + "</defs>\n",
        look_.transparent ? ""
                          : fmt::format("<rect width=\"{}\" height=\"{}\" fill=\"#fff\"/>\n", width, height),
        body_);
  }

 private:
  /// Defines an element, with its id between `start` and `rest`, and returns that id.
  std::string define(std::string_view start, std::string_view rest) {
    const std::string id = fmt::format("d{:010x}", combine(hash_text(start), hash_text(rest)) >> 24);
    if (definitions_.find(id) == std::string::npos)
      definitions_ += fmt::format("{} id=\"{}\"{}\n", start, id, rest);
    return id;
  }

  std::string paint(draw::Color color) const {
    return (look_.inks == draw::Inks::Grey ? color.to_grey() : color).hex();
  }

  void write(const draw::Canvas& canvas) {
    for (const draw::Item& item : canvas.items()) std::visit([this](const auto& one) { write(one); }, item);
  }

  void write(const draw::Shape& shape) {
    body_ += fmt::format(R"(<path d="{}" fill="{}")", path_data(shape.path),
                         shape.fill ? paint(*shape.fill) : "none");
    if (shape.even_odd) body_ += R"( fill-rule="evenodd")";
    if (const auto& pen = shape.stroke) {
      body_ += fmt::format(R"( stroke="{}" stroke-width="{}")", paint(pen->color), numbers({pen->width}));
      if (pen->cap != draw::Cap::Butt)
        body_ += fmt::format(R"( stroke-linecap="{}")", pen->cap == draw::Cap::Round ? "round" : "square");
      if (pen->join == draw::Join::Round) body_ += R"( stroke-linejoin="round")";
      if (pen->gap > 0) body_ += fmt::format(R"( stroke-dasharray="{}")", numbers({pen->dash, pen->gap}));
    }
    body_ += "/>\n";
  }

  void write(const draw::Text& text) {
    if (glyphs_ == Glyphs::Shared) return write_shared_glyphs(text);
    for (const text::Run& run : text.line.runs) {
      draw::Path path;
      for (const text::Glyph& glyph : run.glyphs) path.add(outline_of(run, glyph, text.origin));
      if (!path.empty()) write(draw::Shape{std::move(path), text.color});
    }
  }

  void write_shared_glyphs(const draw::Text& text) {
    body_ += fmt::format(R"(<g role="img" aria-label="{}" fill="{}">)", xml_escaped(text.line.text()),
                         paint(text.color));
    for (const text::Run& run : text.line.runs) {
      const double scale = run.size / kUnitsPerEm;
      const draw::Transform slanted{.c = -run.slant};
      body_ += "<g" + matrix_attribute(slanted.then(draw::Transform::at(text.origin, scale))) + ">";
      for (const text::Glyph& glyph : run.glyphs) {
        if (run.font->ink(glyph.id).empty()) continue;
        std::string& id = glyph_ids_[{run.font.get(), glyph.id}];
        if (id.empty()) id = define("<path", fmt::format(R"( d="{}"/>)", outline_data(*run.font, glyph.id)));
        body_ += fmt::format(R"(<use xlink:href="#{}" x="{}" y="{}"/>)", id, std::lround(glyph.x / scale),
                             std::lround(glyph.y / scale));
      }
      body_ += "</g>";
    }
    body_ += "</g>\n";
  }

  void write(const draw::Picture& picture) {
    std::string& id = image_ids_[picture.image.get()];
    if (id.empty()) {
      const double width = widths_.of(*picture.image);
      id = define("<image",
                  fmt::format(R"( width="1" height="1" preserveAspectRatio="none" xlink:href="{}"/>)",
                              address_of_ ? address_of_(picture.image, width)
                                          : image_data_url(*picture.image, width, look_.dpi, look_.inks)));
    }
    const draw::Rect& box = picture.box;
    body_ += fmt::format("<use xlink:href=\"#{}\"{}/>\n", id,
                         matrix_attribute({box.width, 0, 0, box.height, box.x, box.y}));
  }

  /// A single page has nowhere to lead.
  void write(const draw::Link&) {}

  void write(const draw::Placed& placed) {
    if (placed.clip) {
      const std::string outline = path_data(draw::Path().rect(*placed.clip));
      body_ += fmt::format("<g clip-path=\"url(#{})\">",
                           define("<clipPath", fmt::format(R"(><path d="{}"/></clipPath>)", outline)));
    }
    body_ += "<g" + matrix_attribute(placed.transform) + ">\n";
    write(*placed.group);
    body_ += placed.clip ? "</g></g>\n" : "</g>\n";
  }

  PictureLook look_;
  Glyphs glyphs_;
  ImageAddress address_of_;
  draw::PictureWidths widths_;
  std::string definitions_;
  std::string body_;
  std::map<std::pair<const text::Font*, text::GlyphId>, std::string> glyph_ids_;
  std::map<const draw::Image*, std::string> image_ids_;
};

}  // namespace

std::string image_data_url(const draw::Image& image, double width, double dpi, draw::Inks inks) {
  const draw::Image shown =
      draw::in_inks(draw::scaled_down(image, width, dpi), inks == draw::Inks::Grey ? inks : draw::Inks::Rgb);
  return fmt::format("data:image/{};base64,{}", shown.is_photo ? "jpeg" : "png",
                     base64(shown.is_photo ? draw::encode_jpeg(shown) : draw::encode_png(shown)));
}

std::string to_svg(const draw::Page& page, draw::Inks inks, const ImageAddress& address_of) {
  return SvgWriter({.inks = inks}, Glyphs::Shared, address_of).page(page);
}

std::string to_plain_svg(const draw::Page& page, const PictureLook& look) {
  const std::string svg = SvgWriter(look, Glyphs::Inline).page(page);
  return svg + seal_of(svg);
}

bool is_own_svg(std::string_view bytes) {
  const std::size_t seal = bytes.rfind("<!--");
  return seal != bytes.npos && bytes.substr(seal) == seal_of(bytes.substr(0, seal));
}

}  // namespace gridpress::render
