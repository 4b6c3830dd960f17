#include "render/png/band.h"

#include <cairo.h>

#include <array>
#include <cmath>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <variant>

#include "base/diagnostic.h"
#include "render/outlines.h"

namespace gridpress::render {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Cairo has no type for pixels that it only reads.
Surface surface_over(std::span<const std::uint32_t> pixels, int width, cairo_format_t format) {
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels.data()));
  return {cairo_image_surface_create_for_data(bytes, format, width, static_cast<int>(pixels.size()) / width,
                                              4 * width),
          cairo_surface_destroy};
}

class BandPainter {
 public:
  BandPainter(const Band& band, draw::Inks inks, const Bitmaps& bitmaps)
      : owner_(cairo_create(surface_over(band.pixels, band.width, CAIRO_FORMAT_ARGB32).get()), cairo_destroy),
        inks_(inks),
        bitmaps_(bitmaps) {
    cairo_set_miter_limit(cairo_, draw::kMiterLimit);
  }

  void paint_all(const draw::Canvas& canvas, const draw::Transform& to_band) {
    transform(to_band);
    paint(canvas);
    const cairo_status_t status = cairo_status(cairo_);
    if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    if (status == CAIRO_STATUS_SUCCESS) return;
    throw Error(Failure::Unmet, {},
                std::string("a picture could not be painted: ") + cairo_status_to_string(status),
                "lower the resolution, or use smaller images");
  }

 private:
  void transform(const draw::Transform& t) {
    const cairo_matrix_t matrix{t.a, t.b, t.c, t.d, t.e, t.f};
    cairo_transform(cairo_, &matrix);
  }

  void use(draw::Color color) {
    if (inks_ == draw::Inks::Grey) color = color.to_grey();
    cairo_set_source_rgb(cairo_, color.red / 255.0, color.green / 255.0, color.blue / 255.0);
  }

  void use(const draw::Stroke& pen) {
    constexpr std::array kCaps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    use(pen.color);
    cairo_set_line_width(cairo_, pen.width);
    cairo_set_line_cap(cairo_, kCaps.at(static_cast<std::size_t>(pen.cap)));
    cairo_set_line_join(cairo_,
                        pen.join == draw::Join::Round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    const std::array dashes{pen.dash, pen.gap};
    cairo_set_dash(cairo_, dashes.data(), pen.gap > 0 ? 2 : 0, 0);
  }

  void trace(const draw::Path& path) {
    using Verb = draw::Path::Verb;
    cairo_new_path(cairo_);
    auto at = path.points().begin();
    for (const Verb verb : path.verbs()) {
      if (verb == Verb::Close) {
        cairo_close_path(cairo_);
      } else if (verb == Verb::Curve) {
        cairo_curve_to(cairo_, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
        at += 3;
      } else {
        (verb == Verb::Move ? cairo_move_to : cairo_line_to)(cairo_, at->x, at->y);
        ++at;
      }
    }
  }

  void fill(draw::Color color, bool even_odd = false) {
    use(color);
    cairo_set_fill_rule(cairo_, even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_fill_preserve(cairo_);
  }

  /// Most of a page's text lies in other bands, and tracing its glyphs is dear.
  bool shows(const draw::Rect& box) const {
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_clip_extents(cairo_, &left, &top, &right, &bottom);
    return !box.intersected(draw::Rect::from_edges(left, top, right, bottom)).empty();
  }

  void paint(const draw::Canvas& canvas) {
    for (const draw::Item& item : canvas.items()) std::visit([this](const auto& one) { paint(one); }, item);
  }

  void paint(const draw::Shape& shape) {
    trace(shape.path);
    if (shape.fill) fill(*shape.fill, shape.even_odd);
    if (!shape.stroke) return;
    use(*shape.stroke);
    cairo_stroke(cairo_);
  }

  void paint(const draw::Text& text) {
    for (const text::Run& run : text.line.runs) {
      for (const text::Glyph& glyph : run.glyphs) {
        const text::Extent ems = run.font->ink(glyph.id);
        const draw::Transform placed =
            draw::Transform::at(text.origin + draw::Point{glyph.x, glyph.y}, run.size);
        const draw::Rect upright = placed(draw::Rect::from_edges(ems.left, ems.top, ems.right, ems.bottom));
        if (!shows(upright.inset(-std::abs(run.slant) * 2 * run.size))) continue;
        trace(outline_of(run, glyph, text.origin));
        fill(text.color);
      }
    }
  }

  void paint(const draw::Picture& picture) {
    const draw::Rect& box = picture.box;
    if (!shows(box)) return;
    const Bitmap& bitmap = bitmaps_.of(picture.image, box.width * scale_);
    cairo_save(cairo_);
    trace(draw::Path().rect(box));
    transform({box.width / bitmap.width, 0, 0, box.height / bitmap.height, box.x, box.y});
    cairo_set_source_surface(cairo_, surface_over(bitmap.pixels, bitmap.width, CAIRO_FORMAT_RGB24).get(), 0,
                             0);
    cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_BILINEAR);
    cairo_fill(cairo_);
    cairo_restore(cairo_);
  }

  void paint(const draw::Link&) {}

  void paint(const draw::Placed& placed) {
    if (placed.transform.scale() == 0) return;
    const double outer_scale = std::exchange(scale_, scale_ * placed.transform.scale());
    cairo_save(cairo_);
    if (placed.clip) {
      trace(draw::Path().rect(*placed.clip));
      cairo_clip(cairo_);
    }
    transform(placed.transform);
    paint(*placed.group);
    cairo_restore(cairo_);
    scale_ = outer_scale;
  }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner_;
  cairo_t* cairo_ = owner_.get();
  draw::Inks inks_;
  const Bitmaps& bitmaps_;
  double scale_ = 1;  ///< From the group that is being painted to the page.
};

}  // namespace

void paint_band(const Band& band, const draw::Canvas& canvas, const draw::Transform& to_band, draw::Inks inks,
                const Bitmaps& bitmaps) {
  BandPainter(band, inks, bitmaps).paint_all(canvas, to_band);
}

}  // namespace gridpress::render
