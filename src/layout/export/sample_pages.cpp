#include "layout/export/sample_pages.h"

#include <algorithm>

#include "book/printer.h"
#include "draw/in_grey.h"

namespace gridpress::layout {

std::vector<draw::Page> sample_pages(const book::Book& book, const LaidOut& laid_out, std::size_t most) {
  std::vector<const draw::Page*> chosen;
  const auto choose = [&](const draw::Document& document, int number) {
    if (number == 0 || chosen.size() == most) return;
    const draw::Page& page = document.pages.at(number - 1);
    if (!page.canvas.empty() && std::ranges::count(chosen, &page) == 0) chosen.push_back(&page);
  };
  const std::vector<PuzzlePages>& puzzles = laid_out.pages;
  choose(laid_out.main, puzzles.front().page);
  choose(laid_out.solutions ? *laid_out.solutions : laid_out.main, puzzles.front().solution_page);
  // The very last page of puzzles may be half empty.
  for (const std::size_t sixths : {5, 3, 2}) choose(laid_out.main, puzzles[puzzles.size() * sixths / 6].page);
  for (int number = 1; number <= puzzles.back().page; ++number) choose(laid_out.main, number);

  std::vector<draw::Page> pages;
  for (const draw::Page* page : chosen) {
    pages.push_back(*page);
    if (!book.design.printer->allows_color()) pages.back().canvas = draw::in_grey(page->canvas);
  }
  return pages;
}

}  // namespace gridpress::layout
