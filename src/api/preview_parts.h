#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "app/book/edition.h"
#include "book/book.h"

namespace gridpress::api {

/// A puzzle's grid, or that of its answer.
struct PrintedGrid {
  int number = 0;
  int printed_number = 0;  ///< Each pupil's start again.
  bool is_answer = false;
};

/// What the preview shows under one tab.
struct PreviewPart {
  std::string suffix;
  draw::Document document;
  std::multimap<std::size_t, PrintedGrid> grids;  ///< By the index of their page.
};

/// One for each document, with `paper` before its suffix. The files of a split book follow each other in one.
std::vector<PreviewPart> preview_parts(app::Edition&& edition, const book::Book& book,
                                       const std::string& paper);

}  // namespace gridpress::api
