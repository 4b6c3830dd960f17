#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/pdf.h"
#include "support/scratch.h"

// Finds grids and their captions as a reader does: by the ink and the text on a page.
namespace gridpress::testing {

bool holds_middle(const PdfBox& box, const PdfBox& other);
/// The dark squares that are at least 50 points wide, found by their top and left sides.
std::vector<PdfBox> frames_on(const GreyPage& page);
/// Row by row, with a dot for an empty one.
std::string cells_in(const Pdf& pdf, int page, const PdfBox& frame, int size);
/// The words in the box from left to right, each followed by a space.
std::string line_in(const Pdf& pdf, int page, const PdfBox& box);

/// The line above, or else beside, the grid that holds these cells, or "no such grid".
std::string caption_of(const Pdf& pdf, int page, const std::string& cells);

/// What `gridpress build -o out.pdf` has written.
struct BuiltBook {
  explicit BuiltBook(const std::string& flags, const std::string& config = "{}");

  Pdf pdf(const std::string& name = "out.pdf") const { return Pdf(scratch.read(name)); }

  Scratch scratch;
  Outcome outcome;
  std::vector<nlohmann::json> records;
};

}  // namespace gridpress::testing
