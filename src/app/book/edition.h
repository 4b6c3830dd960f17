#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "book/book.h"
#include "draw/document.h"
#include "layout/layout.h"
#include "platform/work.h"
#include "press/summary.h"

namespace gridpress::app {

/// A document, with what follows NAME in the name of its file: ".pdf", ".solutions.pdf", ".cover.pdf"
/// or ".cover-proof.pdf".
struct NamedDocument {
  std::string suffix;
  draw::Document document;
};

/// Whether that is the suffix of one of a split book's files: "/02-Hard.pdf".
inline bool is_part(std::string_view suffix) { return suffix.starts_with('/'); }

/// A book in pages.
struct Edition {
  std::vector<NamedDocument> documents;  ///< The book itself comes first.
  int page_count = 0;                    ///< Of the book itself, before imposition.
  std::vector<layout::PuzzlePages> pages;
  std::vector<std::string> parts;  ///< Where sections or pupils have files, that of each puzzle: "/02-Hard".
  std::vector<press::SummaryLine> summary;  ///< For the upload form or the print dialog.
};

/// Lays the book out and runs the printer's checks. A broken rule only adds an error to `diagnostics`,
/// so that a preview can still show the pages; a book that cannot be laid out throws Error.
Edition typeset(const book::Book& book, const Work& work, Diagnostics& diagnostics);

}  // namespace gridpress::app
