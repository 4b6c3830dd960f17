#pragma once

#include "app/book/edition.h"
#include "book/spec.h"

namespace gridpress::app {

/// Replaces the book's document by one for each part, with a suffix such as "/02-Hard.pdf". A section or a
/// pupil's share is laid out as a book of its own, and its puzzles' pages then count in that file. Throws
/// Error.
Edition split_edition(Edition whole, const book::Book& book, const book::Spec& spec, const Work& work,
                      Diagnostics& diagnostics);

}  // namespace gridpress::app
