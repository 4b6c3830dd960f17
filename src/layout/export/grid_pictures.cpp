#include "layout/export/grid_pictures.h"

#include <utility>

#include "layout/grid/word_painter.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

/// Programs that scale a picture blur or shave its outermost pixels, which must not be the frame's.
constexpr Point kPictureRim{2, 2};

book::Book bare_book(const book::Book& book, int sheet) {
  book::Design design = book.design;
  design.catalogue = book.catalogue_for(sheet);
  // Over artwork, a grid has a white ground, which a transparent picture must not have.
  design.artwork = {};
  return {std::move(design)};
}

}  // namespace

GridPictures::GridPictures(const book::Book& book, const book::Section& section, int sheet, double side)
    : bare_(bare_book(book, sheet)),
      context_(bare_),
      painter_(context_, kind_of(section), section.look.symbols, side),
      has_pencil_marks_(section.look.pencil_marks) {}

draw::Page GridPictures::empty_page(double under) const {
  return {.width = painter_.side() + 2 * kPictureRim.x,
          .height = painter_.side() + under + 2 * kPictureRim.y};
}

draw::Page GridPictures::puzzle(const book::Entry& entry) const {
  draw::Page page = empty_page(entry.word ? word_room(context_, entry.word->symbols, false) : 0);
  painter_.puzzle(page.canvas, kPictureRim, entry, has_pencil_marks_);
  return page;
}

draw::Page GridPictures::answer(const book::Entry& entry) const {
  draw::Page page = empty_page(entry.word ? word_room(context_, entry.word->symbols, true) : 0);
  painter_.answer(page.canvas, kPictureRim, entry);
  return page;
}

}  // namespace gridpress::layout
