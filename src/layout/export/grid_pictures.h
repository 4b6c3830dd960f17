#pragma once

#include "book/book.h"
#include "draw/document.h"
#include "layout/grid/grid_painter.h"

namespace gridpress::layout {

/// One section's grids in the language of that sheet, each alone on a page of its own size. Threads may share
/// it.
class GridPictures {
 public:
  GridPictures(const book::Book& book, const book::Section& section, int sheet, double side);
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
