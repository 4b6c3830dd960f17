#pragma once

#include <cstddef>
#include <vector>

#include "app/book/puzzle_pool.h"
#include "app/book/roster.h"

// Which weeks or sections of a listed class set a book reprints.
namespace gridpress::app {

/// Whether the class gets the list's weeks or sections, since the book has none of its own.
bool keeps_listed_parts(const book::Contents& contents, const Roster& roster, const ListedClass& listed);

/// Those that the section with that index reprints in turn. With none, it takes from all of its source.
std::vector<int> parts_to_reprint(const book::Contents& contents, std::size_t index, const Roster& roster,
                                  const PuzzlePool& pool);

}  // namespace gridpress::app
