#pragma once

#include "base/range.h"
#include "book/book.h"

namespace gridpress::layout {

/// The number of puzzles nearest to its own with which a book that now has `pages` would keep to the limits.
int puzzles_within(Range<int> limits, const book::Book& book, int pages);

}  // namespace gridpress::layout
