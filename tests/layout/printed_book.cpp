#include "layout/printed_book.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <variant>

#include "app/book/make_book.h"
#include "config/book_reader.h"
#include "draw/marks.h"

namespace gridpress::testing {
namespace {

struct InkedText {
  std::string text;
  draw::Rect box;
  bool is_symbol = false;
};

/// Each line, and each glyph of the symbols.
std::vector<InkedText> inked_texts(const draw::Page& page) {
  std::vector<InkedText> texts;
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    if (mark.text == nullptr) return;
    if (!mark.text->scattered) return texts.push_back({mark.text->line.text(), mark.bounds});
    for (const text::Run& run : mark.text->line.runs) {
      for (const text::Glyph& glyph : run.glyphs) {
        const text::Extent ink = run.font->ink(glyph.id);
        const draw::Rect box{glyph.x + ink.left * run.size, glyph.y + ink.top * run.size,
                             ink.width() * run.size, ink.height() * run.size};
        texts.push_back({"a symbol", mark.transform(box.moved(mark.text->origin)), true});
      }
    }
  });
  return texts;
}

bool run_into_each_other(const draw::Rect& one, const draw::Rect& other) {
  return !one.intersected(other).inset(0.05).empty();
}

/// Without its frame, which is drawn first and goes round the margins.
draw::Canvas contents_of(const draw::Page& page) {
  draw::Canvas contents;
  const draw::Items items = page.canvas.items();
  for (const draw::Item& item : items) {
    const auto* placed = std::get_if<draw::Placed>(&item);
    const bool is_frame = &item == items.data() && placed != nullptr &&
                          draw::ink_bounds(*placed->group)->contains(page.trim().inset(page.margins));
    if (!is_frame) contents.add(item);
  }
  return contents;
}

std::string first_blemish_on(const draw::Page& page) {
  std::string blemish;
  draw::for_each_mark(contents_of(page), [&](const draw::Mark& mark) {
    if (mark.link != nullptr || page.trim().inset(page.margins).contains(mark.bounds)) return;
    blemish =
        fmt::format("{} at ({:.1f}, {:.1f}) leaves the margins",
                    mark.text != nullptr ? mark.text->line.text() : "a shape", mark.bounds.x, mark.bounds.y);
  });
  if (!blemish.empty()) return blemish;

  std::vector<InkedText> things = inked_texts(page);
  const std::vector<draw::Rect> grids = grids_on(page);
  for (auto grid = grids.begin(); grid != grids.end(); ++grid) {
    if (std::any_of(grids.begin(), grid,
                    [&](const draw::Rect& other) { return run_into_each_other(*grid, other); })) {
      return "two grids overlap";
    }
    for (const InkedText& thing : things) {
      if (run_into_each_other(*grid, thing.box) && !(thing.is_symbol && grid->contains(thing.box))) {
        return thing.text + " runs into a grid";
      }
    }
  }
  std::ranges::sort(things, {}, [](const InkedText& thing) { return thing.box.y; });
  for (auto one = things.begin(); one != things.end(); ++one) {
    for (auto other = one + 1; other != things.end() && other->box.y < one->box.bottom(); ++other) {
      // The glyphs of a symbol such as 14 may be kerned into each other's boxes.
      const double slack = one->is_symbol && other->is_symbol ? 0.1 * one->box.width : 0;
      if (run_into_each_other(one->box.inset({0, slack, 0, slack}), other->box)) {
        return fmt::format("{} runs into {} at ({:.1f}, {:.1f})", one->text, other->text, one->box.x,
                           one->box.y);
      }
    }
  }
  return {};
}

}  // namespace

book::Spec spec_from_yaml(const std::string& yaml) {
  Diagnostics diagnostics;
  const InputFile file = InputFile::in_memory("book.yaml", "seed: 1\n" + yaml);
  const config::Node no_flags{.type = config::Node::Type::Map,
                              .origin = std::make_shared<const InputFile>(file)};
  return config::read_book(file, no_flags, diagnostics);
}

PrintedBook::PrintedBook(const std::string& yaml)
    : book(app::make_book(spec_from_yaml(yaml), {}, diagnostics)),
      laid_out(layout::lay_out(book, diagnostics)) {}

std::string lines_on(const draw::Page& page) {
  std::string lines;
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    if (mark.text != nullptr && !mark.text->scattered) lines += '[' + mark.text->line.text() + ']';
  });
  return lines;
}

std::vector<draw::Rect> grids_on(const draw::Page& page) {
  // A grid's lines are a group of solid strokes without any fill.
  const auto is_bare_stroke = [](const draw::Item& item) {
    const auto* shape = std::get_if<draw::Shape>(&item);
    return shape != nullptr && !shape->fill && shape->stroke->gap == 0 &&
           shape->stroke->join == draw::Join::Miter;
  };
  std::vector<draw::Rect> grids;
  for (const draw::Item& item : page.canvas.items()) {
    const auto* placed = std::get_if<draw::Placed>(&item);
    if (placed != nullptr && std::ranges::all_of(placed->group->items(), is_bare_stroke)) {
      grids.push_back(placed->transform(*draw::ink_bounds(*placed->group)));
    }
  }
  return grids;
}

double smallest_type_in(const draw::Document& document) {
  double smallest = INFINITY;
  for (const draw::Page& page : document.pages) {
    draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
      if (mark.text == nullptr) return;
      for (const text::Run& run : mark.text->line.runs)
        smallest = std::min(smallest, run.size * mark.transform.scale());
    });
  }
  return smallest;
}

std::string first_blemish(const draw::Document& document) {
  for (std::size_t index = 0; index < document.pages.size(); ++index) {
    const std::string blemish = first_blemish_on(document.pages[index]);
    if (!blemish.empty()) return fmt::format("page {}: {}", index + 1, blemish);
  }
  return {};
}

}  // namespace gridpress::testing
