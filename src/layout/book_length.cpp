#include "layout/book_length.h"

#include <algorithm>
#include <functional>

#include "book/spec.h"
#include "layout/layout.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

/// The length of the book with `total` puzzles, shared among its sections as they are now.
int pages_with(book::Book book, int total) {
  const long long now = puzzle_count(book);
  long long passed = 0;
  const int first = book.sections.front().entries.front().number;
  int number = 0;
  for (book::Section& section : book.sections) {
    passed += std::ssize(section.entries);
    const long long share = std::max((passed * total + now - 1) / now - number, 1LL);
    section.entries.resize(share, book::Entry(section.entries.back()));
    for (book::Entry& entry : section.entries) entry.number = first + number++;
  }
  return count_pages(book);
}

/// The last count from `low` to `high` for which `holds`, which is true up to some count and false beyond.
int last_count(int low, int high, const std::function<bool(int)>& holds) {
  while (low < high) {
    const int middle = low + (high - low + 1) / 2;
    if (holds(middle)) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

}  // namespace

int puzzles_within(Range<int> limits, const book::Book& book, int pages) {
  int puzzles = puzzle_count(book);
  if (limits.contains(pages)) return puzzles;
  if (pages >= limits.low)
    return last_count(0, puzzles, [&](int count) { return pages_with(book, count) <= limits.high; });
  const auto is_short = [&](int count) { return pages_with(book, count) < limits.low; };
  while (puzzles < book::kMaxPuzzles && is_short(puzzles)) puzzles *= 2;
  return last_count(puzzles / 2, puzzles, is_short) + 1;
}

}  // namespace gridpress::layout
