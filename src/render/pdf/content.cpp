#include "render/pdf/content.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "draw/marks.h"
#include "render/number.h"
#include "render/pdf/image.h"
#include "render/pdf/text.h"

namespace gridpress::render {
namespace {

/// "/Font<</F7 7 0 R>>": a resource is named after its object.
std::string resource_entry(std::string_view kind, char prefix, const std::set<ObjectId>& objects) {
  std::string names;
  for (const ObjectId object : objects) names += fmt::format("/{}{} {}", prefix, object, reference(object));
  return names.empty() ? names : fmt::format("/{}<<{}>>", kind, names);
}

/// Whether the steps start with a figure made by Path::rect.
bool starts_with_rectangle(std::span<const draw::Path::Verb> verbs, const draw::Point* p) {
  using enum draw::Path::Verb;
  constexpr std::array kSteps{Move, Line, Line, Line, Close};
  return verbs.size() >= kSteps.size() && std::ranges::equal(verbs.first(kSteps.size()), kSteps) &&
         p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x;
}

}  // namespace

/// One content stream. It repeats no setting that is already in force.
class PdfPainter::Stream {
 public:
  explicit Stream(PdfPainter& painter) : painter_(painter) {}

  void paint(const draw::Canvas& canvas, const draw::Transform& t) {
    if (t.a != 1 || t.b != 0 || t.c != 0 || t.d != 1 || t.e != 0 || t.f != 0) apply(t);
    for (const draw::Item& item : canvas.items()) std::visit([this](const auto& one) { write(one); }, item);
  }

  Content finish() {
    const std::string entries =
        resource_entry("Font", 'F', fonts_) + resource_entry("XObject", 'X', xobjects_);
    return {std::move(out_), "/Resources " + reference(painter_.resources(entries))};
  }

 private:
  struct Settings {
    std::optional<draw::Color> fill;
    std::optional<draw::Stroke> pen;
  };

  void op(std::initializer_list<double> operands, std::string_view name) {
    append_numbers(out_, operands);
    out_ += name;
    out_ += '\n';
  }

  void apply(const draw::Transform& t) { op({t.a, t.b, t.c, t.d, t.e, t.f}, "cm"); }

  /// Both edges are rounded alike, so that rectangles that touch still do.
  void rectangle(draw::Point from, draw::Point to) {
    op({from.x, from.y, rounded(to.x) - rounded(from.x), rounded(to.y) - rounded(from.y)}, "re");
  }

  void color(draw::Color color, bool for_stroke) {
    if (painter_.inks_ == draw::Inks::Grey) color = color.to_grey();
    if (color.is_grey()) {
      op({color.red / 255.0}, for_stroke ? "G" : "g");
    } else if (painter_.inks_ == draw::Inks::Cmyk) {
      const auto [cyan, magenta, yellow, black] = draw::cmyk_of(color);
      op({cyan, magenta, yellow, black}, for_stroke ? "K" : "k");
    } else {
      op({color.red / 255.0, color.green / 255.0, color.blue / 255.0}, for_stroke ? "RG" : "rg");
    }
  }

  void set_fill(draw::Color fill) {
    if (std::exchange(settings_.fill, fill) != fill) color(fill, false);
  }

  void set_pen(const draw::Stroke& pen) {
    const std::optional<draw::Stroke> last = std::exchange(settings_.pen, pen);
    if (!last) op({draw::kMiterLimit}, "M");
    if (!last || last->color != pen.color) color(pen.color, true);
    if (!last || last->width != pen.width) op({pen.width}, "w");
    if (!last || last->cap != pen.cap) op({static_cast<double>(pen.cap)}, "J");
    if (!last || last->join != pen.join) op({static_cast<double>(pen.join)}, "j");
    if (!last || last->dash != pen.dash || last->gap != pen.gap) {
      out_ += "[" + (pen.gap > 0 ? numbers({pen.dash, pen.gap}) : "") + "]0 d\n";
    }
  }

  void trace(const draw::Path& path) {
    using enum draw::Path::Verb;
    const draw::Point* p = path.points().data();
    for (std::span verbs = path.verbs(); !verbs.empty(); verbs = verbs.subspan(1)) {
      if (starts_with_rectangle(verbs, p)) {
        rectangle(p[0], p[2]);
        p += 4;
        verbs = verbs.subspan(4);
      } else if (verbs.front() == Close) {
        op({}, "h");
      } else if (verbs.front() == Curve) {
        op({p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y}, "c");
        p += 3;
      } else {
        op({p->x, p->y}, verbs.front() == Move ? "m" : "l");
        ++p;
      }
    }
  }

  void invoke(ObjectId xobject) {
    xobjects_.insert(xobject);
    out_ += fmt::format("/X{} Do\n", xobject);
  }

  void write(const draw::Shape& shape) {
    if (shape.path.empty() || (!shape.fill && !shape.stroke)) return;
    if (shape.fill) set_fill(*shape.fill);
    if (shape.stroke) set_pen(*shape.stroke);
    trace(shape.path);
    out_ += !shape.fill ? "S" : shape.stroke ? "B" : "f";
    out_ += shape.fill && shape.even_odd ? "*\n" : "\n";
  }

  void write(const draw::Text& text) {
    // Small type in several inks blurs where the plates do not quite meet.
    const bool needs_one_ink =
        painter_.inks_ == draw::Inks::Cmyk && text.line.size <= 24 && text.color.ink() >= 0.75;
    set_fill(needs_one_ink ? draw::kBlack : text.color);
    std::vector<const text::Run*> runs;
    for (const text::Run& run : text.line.runs) {
      if (!run.glyphs.empty()) runs.push_back(&run);
    }
    // Viewers expect a line's text from left to right, and reorder it themselves.
    if (!text.scattered)
      std::ranges::stable_sort(runs, {}, [](const text::Run* run) { return run->glyphs.front().x; });
    for (const text::Run* run : runs) {
      PdfFont& font = painter_.font(run->font);
      fonts_.insert(font.object());
      write_run(out_, *run, text, font);
    }
  }

  void write(const draw::Picture& picture) {
    op({}, "q");
    apply({picture.box.width, 0, 0, -picture.box.height, picture.box.x, picture.box.bottom()});
    invoke(painter_.image(*picture.image));
    op({}, "Q");
  }

  /// Links belong to the page, not to its content.
  void write(const draw::Link&) {}

  void write(const draw::Placed& placed) {
    const Settings outside = settings_;
    op({}, "q");
    if (placed.clip) {
      rectangle(placed.clip->corner(), {placed.clip->right(), placed.clip->bottom()});
      op({}, "W n");
    }
    if (const ObjectId form = painter_.form(*placed.group)) {
      apply(placed.transform);
      invoke(form);
    } else {
      paint(*placed.group, placed.transform);
    }
    op({}, "Q");
    settings_ = outside;
  }

  PdfPainter& painter_;
  std::string out_;
  Settings settings_;
  std::set<ObjectId> fonts_;
  std::set<ObjectId> xobjects_;
};

PdfPainter::PdfPainter(PdfFile& file, const draw::Document& document)
    : file_(file), inks_(document.flavour.inks), dpi_(document.flavour.dpi) {
  for (const draw::Page& page : document.pages) {
    count_placements(page.canvas);
    widths_.measure(page.canvas);
  }
}

void PdfPainter::count_placements(const draw::Canvas& canvas) {
  for (const draw::Item& item : canvas.references()) {
    const auto* placed = std::get_if<draw::Placed>(&item);
    if (placed != nullptr && ++groups_[placed->group.get()].placements == 1) count_placements(*placed->group);
  }
}

Content PdfPainter::paint(const draw::Canvas& canvas, const draw::Transform& transform) {
  Stream stream(*this);
  stream.paint(canvas, transform);
  return stream.finish();
}

void PdfPainter::embed_fonts() {
  for (const PdfFont& font : fonts_) font.embed(file_);
}

PdfFont& PdfPainter::font(const text::FontPtr& font) {
  const auto [entry, is_new] = font_indices_.try_emplace(font.get(), fonts_.size());
  if (is_new) fonts_.emplace_back(font, file_);
  return fonts_[entry->second];
}

ObjectId PdfPainter::image(const draw::Image& image) {
  ObjectId& object = images_[&image];
  if (object == 0)
    object = embed_image(file_, draw::in_inks(draw::scaled_down(image, widths_.of(image), dpi_), inks_));
  return object;
}

ObjectId PdfPainter::resources(const std::string& entries) {
  ObjectId& object = resources_[entries];
  if (object == 0) object = file_.add_dictionary(entries);
  return object;
}

ObjectId PdfPainter::form(const draw::Canvas& group) {
  GroupUse& use = groups_.at(&group);
  if (use.placements > 1 && use.form == 0) {
    // A form is cut off at its box, so the box is roomy.
    const draw::Rect ink = draw::ink_bounds(group).value_or(draw::Rect{});
    const draw::Rect box = ink.inset(-1 - std::max(ink.width, ink.height) / 100);
    const Content content = paint(group, {});
    use.form =
        file_.add_stream(content.operators,
                         fmt::format("/Type/XObject/Subtype/Form/BBox[{}]{}",
                                     numbers({box.x, box.y, box.right(), box.bottom()}), content.resources));
  }
  return use.form;
}

}  // namespace gridpress::render
