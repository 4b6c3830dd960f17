#pragma once

#include "book/book.h"
#include "book/spec.h"

namespace gridpress::app {

/// Makes the puzzles for the rules page that the book lacks. They do not depend on its seed.
void add_examples(book::Book& book, const book::Contents& contents);

}  // namespace gridpress::app
