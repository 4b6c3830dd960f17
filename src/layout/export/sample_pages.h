#pragma once

#include <vector>

#include "layout/layout.h"

namespace gridpress::layout {

/// Up to `most` different pages that show what a book is like, as they will be printed: the first puzzles,
/// their answers, later puzzles, and then pages from the front.
std::vector<draw::Page> sample_pages(const book::Book& book, const LaidOut& laid_out, std::size_t most);

}  // namespace gridpress::layout
