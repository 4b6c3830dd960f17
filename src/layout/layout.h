#pragma once

#include <optional>
#include <vector>

#include "base/diagnostic.h"
#include "book/book.h"
#include "draw/document.h"
#include "platform/work.h"

namespace gridpress::layout {

/// Where a puzzle is printed. Pages count from 1 in the document that holds them; 0 means nowhere.
struct PuzzlePages {
  int page = 0;
  int solution_page = 0;
  int hint_page = 0;
  int index_page = 0;
  double side = 0;  ///< Of its grid.
};

struct LaidOut {
  draw::Document main;
  std::optional<draw::Document> solutions;  ///< With `solutions: separate`.
  std::vector<PuzzlePages> pages;           ///< For each entry, in the order of the book.
};

/// Warnings go to `diagnostics`. A book that cannot be printed as asked throws Error (BadInput).
LaidOut lay_out(const book::Book& book, Diagnostics& diagnostics, const Work& work = {});

/// The number of pages that lay_out would give the main document, without drawing them.
int count_pages(const book::Book& book);

/// Reports what lay_out would say about the size of such a section's grids. It needs no puzzles.
void check_fit(const book::Design& design, const Kind& kind, const book::SectionLook& look,
               Diagnostics& diagnostics);

/// How many such puzzles go on a page; 1 if not even one fits.
int puzzles_per_page(const book::Design& design, const Kind& kind, const book::SectionLook& look);

}  // namespace gridpress::layout
