#pragma once

#include <string>

#include "base/work.h"
#include "book/book.h"

namespace gridpress::app {

/// NAME.html: the player and the book's puzzles in one file that needs no other.
std::string player_page(const book::Book& book, const Work& work = {});

}  // namespace gridpress::app
