#pragma once

#include "press/preflight.h"

namespace gridpress::press {

/// Whether the printer binds that many pages of the book's size; if not, how many puzzles would do.
void check_page_count(int pages, const book::Book& book, const PageCounter& count_pages,
                      Diagnostics& diagnostics);

}  // namespace gridpress::press
