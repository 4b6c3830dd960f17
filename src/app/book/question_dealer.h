#pragma once

#include "book/book.h"
#include "book/spec.h"

namespace gridpress::app {

/// Gives each of the section's puzzles the sums that its look asks for. Those that a source lists stay if
/// they will do, and are the model where the book says nothing. Throws Error (BadInput).
void deal_questions(book::Section& section, const book::SectionSpec& asked, const book::Book& book);

}  // namespace gridpress::app
