#include "layout/export/page_pile.h"

#include <algorithm>
#include <span>
#include <utility>

namespace gridpress::layout {
namespace {

double scale_of(const LoosePage& loose) {
  return std::min(loose.room.width / loose.page->width, loose.room.height / loose.page->height);
}

draw::Transform page_to_table(const LoosePage& loose) {
  return draw::Transform::at(draw::Point{} - loose.page->trim().centre())
      .then(draw::Transform::rotation(loose.degrees))
      .then(draw::Transform::at(loose.room.centre(), scale_of(loose)));
}

draw::Transform table_to_page(const LoosePage& loose) {
  return draw::Transform::at(draw::Point{} - loose.room.centre())
      .then(draw::Transform::rotation(-loose.degrees))
      .then(draw::Transform::at(loose.page->trim().centre(), 1 / scale_of(loose)));
}

/// Colours are opaque, so a shadow is a stack of ever smaller and darker shapes.
draw::Group shadows_of(std::span<const LoosePage> pages, draw::Color ground, double darkest) {
  constexpr int kSteps = 32;
  constexpr double kWidest = 20;
  constexpr double kNarrowest = -8;
  constexpr draw::Point kDrop{0, 6};
  draw::Canvas canvas;
  for (int step = 1; step <= kSteps; ++step) {
    const double depth = 1.0 * step / kSteps;
    draw::Path shapes;
    for (const LoosePage& loose : pages) {
      const double spread = (kWidest + depth * (kNarrowest - kWidest)) / scale_of(loose);
      shapes.add(draw::Path()
                     .rounded_rect(loose.page->trim().inset(-spread), spread + 10 / scale_of(loose))
                     .transformed(page_to_table(loose).then(draw::Transform::at(kDrop))));
    }
    canvas.fill(std::move(shapes), ground.mixed(draw::kBlack, darkest * depth * depth * depth));
  }
  return draw::make_group(std::move(canvas));
}

}  // namespace

void draw_pile(draw::Canvas& canvas, const std::vector<LoosePage>& pile, draw::Color ground) {
  canvas.place(shadows_of(pile, ground, 0.5), {});
  for (auto loose = pile.begin(); loose != pile.end(); ++loose) {
    const draw::Rect trim = loose->page->trim();
    draw::Canvas sheet;
    sheet.fill(draw::Path().rect(trim), draw::kWhite);
    sheet.place(shadows_of({loose + 1, pile.end()}, draw::kWhite, 0.45), table_to_page(*loose), trim);
    sheet.place(draw::make_group(loose->page->canvas), {}, trim);
    canvas.place(draw::make_group(std::move(sheet)), page_to_table(*loose));
  }
}

}  // namespace gridpress::layout
