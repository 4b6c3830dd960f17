#pragma once

#include "book/book.h"
#include "draw/document.h"
#include "layout/grid/grid_painter.h"

namespace gridpress::layout {

/// One section's grids, each alone on a page of its own size. Threads may share it.
class GridPictures {
 public:
  GridPictures(const book::Design& design, const book::Section& section, double side);
  GridPictures(const GridPictures&) = delete;
  GridPictures& operator=(const GridPictures&) = delete;

  draw::Page puzzle(const book::Entry& entry) const;
  draw::Page answer(const book::Entry& entry) const;

 private:
  draw::Page empty_page(double under) const;

  book::Book bare_;
  Context context_;
  GridPainter painter_;
  bool has_pencil_marks_;
};

}  // namespace gridpress::layout
