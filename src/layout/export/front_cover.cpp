#include "layout/export/front_cover.h"

#include "book/printer.h"
#include "text/catalogue.h"

namespace gridpress::layout {

draw::Page front_of(const draw::Page& cover, const book::Design& design, int page_count) {
  if (design.printer->opens_with_cover) return cover;
  const draw::Rect front =
      design.printer->cover_areas(design.paper, page_count, design.catalogue->direction()).front;
  draw::Page page{.width = front.width, .height = front.height};
  page.canvas.place(draw::make_group(cover.canvas), draw::Transform::at(draw::Point{} - front.corner()),
                    page.trim());
  return page;
}

}  // namespace gridpress::layout
