#pragma once

#include "book/book.h"
#include "book/spec.h"
#include "platform/work.h"

namespace gridpress::app {

/// Gets the puzzles, shares them among the pupils, and puts them in sections and in order. Throws Error.
book::Book make_book(const book::Spec& spec, const Work& work, Diagnostics& diagnostics);

/// Gives a book's puzzles another design, for a spec that differs from its own in design and looks only.
/// Makes the example puzzles if that design is the first to need them.
void redesign(book::Book& book, const book::Spec& spec);

}  // namespace gridpress::app
