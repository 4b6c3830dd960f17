#pragma once

#include <string>
#include <vector>

#include "book/book.h"
#include "book/spec.h"
#include "draw/document.h"
#include "layout/layout.h"

namespace gridpress::testing {

book::Spec spec_from_yaml(const std::string& yaml);

/// A book made from a config with a fixed seed, and its pages.
struct PrintedBook {
  explicit PrintedBook(const std::string& yaml);

  /// Counted from 1.
  const draw::Page& page(int number) const { return laid_out.main.pages.at(number - 1); }
  int page_count() const { return static_cast<int>(laid_out.main.pages.size()); }

  Diagnostics diagnostics;
  book::Book book;
  layout::LaidOut laid_out;
};

/// Each line of the page in brackets, without the symbols in its grids: "[Puzzle 1][Easy]".
std::string lines_on(const draw::Page& page);
/// The squares of the page's grids, in painting order.
std::vector<draw::Rect> grids_on(const draw::Page& page);
double smallest_type_in(const draw::Document& document);

/// The first thing that leaves its margins or runs into another, in words; empty if there is none.
std::string first_blemish(const draw::Document& document);

}  // namespace gridpress::testing
