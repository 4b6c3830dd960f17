#include "layout/copies.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "layout/classroom/sheets.h"
#include "layout/page/book_names.h"
#include "layout/sequence.h"

namespace gridpress::layout {
namespace {

class CopyBinder {
 public:
  CopyBinder(const book::Book& book, LaidOut& laid_out, Diagnostics& diagnostics, const Work& work)
      : book_(book), laid_out_(laid_out), diagnostics_(diagnostics), work_(work), copy_(book) {
    laid_out.main = {.title = book_title(book),
                     .author = book.design.author,
                     .language = book.design.catalogue->code(),
                     .direction = book.design.catalogue->direction(),
                     .flavour = book.design.printer->flavour};
    for (auto& [sheet, sections] : book::sections_by_pupil(book.earlier))
      earlier_[sheet] = std::move(sections);
  }

  /// A copy for each pupil, with their puzzles of these sections.
  void add(std::span<const book::Section> sections) {
    copy_.is_continued = book_.is_continued || &sections.back() != &book_.sections.back();
    for (auto& [sheet, own] : book::sections_by_pupil(sections)) {
      copy_.owner = sheet;
      copy_.design.catalogue = book_.catalogue_for(sheet);
      copy_.earlier = std::exchange(earlier_[sheet], own);
      copy_.sections = std::move(own);
      add_copy();
      // A file opens with its cover just once.
      copy_.design.cover = nullptr;
    }
  }

 private:
  /// Null for a puzzle of another file.
  PuzzlePages* pages_of(const book::Entry& entry) {
    const int index = entry.number - book_.sections.front().entries.front().number;
    return index >= 0 ? &laid_out_.pages.at(index) : nullptr;
  }

  void add_copy() {
    const Context context(copy_);
    References references;
    for (const book::Section& section : copy_.sections) {
      for (const book::Entry& entry : section.entries) references[entry] = *pages_of(entry);
    }
    const std::unique_ptr<PagePlan> plan = plan_main(context, references, diagnostics_, work_);
    if (context.is_two_sided() && plan->page() % 2 == 1) plan->add_blank_page();

    draw::Document& all = laid_out_.main;
    const int before = static_cast<int>(all.pages.size());
    plan->follow(before);
    draw::Document own = plan->paint(book_title(copy_), work_);
    // A viewer goes by the place in the file, since the printed numbers start again.
    for (draw::Page& page : own.pages) page.label.clear();
    std::ranges::move(own.pages, std::back_inserter(all.pages));
    all.bookmarks.push_back({sheet_title(context, copy_.owner), before});
    all.copies.push_back({plan->page(), own.direction});
    all.duplex = std::max(all.duplex, own.duplex);
    for (const auto* sections : {&copy_.earlier, &copy_.sections}) {
      for (const book::Section& section : *sections) note_pages(section, references, before);
    }
  }

  void note_pages(const book::Section& section, const References& references, int before) {
    for (const book::Entry& entry : section.entries) {
      PuzzlePages* pages = pages_of(entry);
      const PuzzlePages own = references.of(entry);
      if (pages == nullptr) continue;
      if (own.page > 0) std::tie(pages->page, pages->side) = std::pair(before + own.page, own.side);
      if (own.hint_page > 0) pages->hint_page = before + own.hint_page;
      if (own.solution_page > 0 && copy_.design.includes_answers())
        pages->solution_page = before + own.solution_page;
    }
  }

  const book::Book& book_;
  LaidOut& laid_out_;
  Diagnostics& diagnostics_;
  const Work& work_;
  book::Book copy_;                                    ///< The one being laid out.
  std::map<int, std::vector<book::Section>> earlier_;  ///< By sheet: those of each pupil's last copy.
};

}  // namespace

bool has_copies(const book::Book& book) {
  const book::Design& design = book.design;
  const bool is_book = !design.style->worksheet && !design.printer->on_demand;
  return !book.pupils.empty() && (design.booklet || is_book);
}

void lay_out_copies(const book::Book& book, LaidOut& laid_out, Diagnostics& diagnostics, const Work& work) {
  CopyBinder binder(book, laid_out, diagnostics, work);
  if (book.design.collate == book::Collate::Pupil) return binder.add(book.sections);
  for (const std::span<const book::Section> part : book::parts_of(book)) binder.add(part);
}

}  // namespace gridpress::layout
