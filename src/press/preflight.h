#pragma once

#include <functional>

#include "base/diagnostic.h"
#include "book/book.h"
#include "draw/document.h"

// Each broken rule adds an error that names the page and the cure. Printers that are not `on_demand` have
// no rules.
namespace gridpress::press {

/// Whether the printer cuts the paper's size; cheap enough to ask before any puzzle is made.
void check_trim(const book::Paper& paper, const book::Printer& printer, Diagnostics& diagnostics);

/// How many pages a book's interior would have.
using PageCounter = std::function<int(const book::Book&)>;

/// Inspects the finished pages: trim, page count, blank runs, margins, lines, type, greys and images.
/// `count_pages` serves to find the number of puzzles that would meet the limits on pages.
void preflight(const draw::Document& interior, const book::Book& book, const PageCounter& count_pages,
               Diagnostics& diagnostics);

/// Inspects the finished cover of a book of `page_count` pages.
void preflight_cover(const draw::Document& cover, const book::Design& design, int page_count,
                     Diagnostics& diagnostics);

}  // namespace gridpress::press
