#include "app/book/edition.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/strings.h"
#include "book/cover.h"
#include "book/printer.h"
#include "book/style.h"
#include "grid/canonical.h"
#include "layout/book_length.h"
#include "layout/cover/cover.h"
#include "platform/parallel.h"
#include "press/booklet.h"
#include "press/cover_preflight.h"
#include "press/preflight.h"
#include "solve/solver.h"

namespace gridpress::app {
namespace {

/// Checks the finished book from scratch, trusting neither the generator nor a source.
press::SummaryLine verify(const book::Book& book, const Work& work, Diagnostics& diagnostics) {
  std::vector<const book::Entry*> entries;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) entries.push_back(&entry);
  }
  PuzzleSet seen;
  const auto is_sound = [&](std::size_t i) {
    const solve::Result result = solve::solve(entries[i]->puzzle);
    return result.status == solve::Status::Unique && result.solutions.front() == entries[i]->solution;
  };
  ordered_parallel(entries.size(), work.threads, is_sound, [&](std::size_t i, bool sound) {
    work.report("Verifying", i + 1, entries.size());
    const Place place{fmt::format("puzzle {}", entries[i]->number)};
    if (!sound)
      diagnostics.error(place, "solving it again did not confirm its one solution", "try another seed");
    if (!seen.insert(entries[i]->puzzle) && book.pupils.empty())
      diagnostics.error(place, "it repeats an earlier one", "try another seed");
    return true;
  });
  return {"Verified",
          fmt::format("{} solved again, one solution each, {}", counted(std::ssize(entries), "puzzle"),
                      seen.size() == entries.size() ? "no repeats" : "repeats only between pupils")};
}

/// The cover and its proof. Where the book opens with the front, that goes on the page kept for it.
std::vector<NamedDocument> make_cover(const book::Book& book, draw::Document& interior,
                                      Diagnostics& diagnostics) {
  const int pages = static_cast<int>(interior.pages.size());
  std::vector<NamedDocument> documents;
  try {
    const draw::Document cover = layout::lay_out_cover(book, pages);
    press::preflight_cover(cover, book.design, pages, diagnostics);
    if (book.design.printer->opens_with_cover) interior.pages.front().canvas = cover.pages.front().canvas;
    documents.push_back({".cover.pdf", cover});
    if (book.design.cover->guides)
      documents.push_back({".cover-proof.pdf", layout::cover_proof(cover, book.design, pages)});
  } catch (const Error& error) {
    if (error.failure() != Failure::Unmet) throw;
    diagnostics.add(error);
  }
  return documents;
}

/// Such a book depends on this computer.
void note_installed_fonts(const book::Design& design, Diagnostics& diagnostics) {
  const std::shared_ptr<const text::Fallbacks>& fallbacks = design.style->fonts.text.fallbacks;
  if (!fallbacks) return;
  for (const auto& [file, name] : fallbacks->installed_in_use()) {
    diagnostics.note(
        {.key = "fallback_fonts"}, fmt::format("some characters come from the installed font {}", name),
        "to get the same on another computer, copy " + file + " and name it under `fallback_fonts`");
  }
}

}  // namespace

Edition typeset(const book::Book& book, const Work& work, Diagnostics& diagnostics) {
  layout::LaidOut laid_out = layout::lay_out(book, diagnostics, work);
  Edition edition{.page_count = static_cast<int>(laid_out.main.pages.size()),
                  .pages = std::move(laid_out.pages)};
  const press::PuzzleCounts puzzles{
      .actual = static_cast<int>(edition.pages.size()),
      .within_limits = layout::puzzles_within(press::page_limits(book.design), book, edition.page_count),
      .shares = book.sections.back().spec_index > 0 ? 0 : std::max<int>(1, std::ssize(book.pupils))};
  press::preflight(laid_out.main, book.design, puzzles, diagnostics);

  edition.summary = press::upload_summary(book.design, edition.page_count);
  if (book.design.printer->on_demand && !book.is_trial)
    edition.summary.push_back(verify(book, work, diagnostics));

  if (laid_out.main.duplex == draw::Duplex::OneSide)
    edition.summary.push_back({"Cutting", "print on one side only, since the pages are cut up"});

  std::vector<NamedDocument> cover;
  if (book.design.cover) cover = make_cover(book, laid_out.main, diagnostics);
  edition.documents.push_back({".pdf", std::move(laid_out.main)});
  if (laid_out.solutions) edition.documents.push_back({".solutions.pdf", std::move(*laid_out.solutions)});
  if (book.design.booklet) {
    for (NamedDocument& each : edition.documents)
      each.document = press::impose_booklet(std::move(each.document));
    edition.summary.push_back({"Booklet", press::booklet_advice(edition.documents.front().document)});
  }
  std::ranges::move(cover, std::back_inserter(edition.documents));
  note_installed_fonts(book.design, diagnostics);
  return edition;
}

}  // namespace gridpress::app
