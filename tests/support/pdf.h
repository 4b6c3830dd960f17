#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.h"

// Reads a PDF back with poppler and qpdf. Pages count from 1; lengths are points from the top left of the
// media box.
namespace gridpress::testing {

struct PdfBox {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  double width() const { return right - left; }
  double height() const { return bottom - top; }
  double middle_x() const { return (left + right) / 2; }
  double middle_y() const { return (top + bottom) / 2; }
};

struct PdfWord {
  std::string text;  ///< Right-to-left words are spelt from the left.
  PdfBox box;
};

struct PdfLink {
  PdfBox box;
  int page = 0;  ///< 0 for a link to `url`.
  std::string url;
};

struct PdfBookmark {
  std::string title;
  int page = 0;
  int depth = 0;

  bool operator==(const PdfBookmark&) const = default;
};

/// A rendered page: 0 is black and 255 white.
struct GreyPage {
  int width = 0;
  int height = 0;
  double dpi = 0;
  std::string pixels;

  /// The pixel at a place given in points.
  int at(double x, double y) const;
  /// The box around all pixels that are not white; nothing for a blank page.
  std::optional<PdfBox> ink() const;
};

/// The tools run when first needed. One that fails throws std::runtime_error.
class Pdf {
 public:
  explicit Pdf(std::string_view bytes);

  /// Whatever `qpdf --check` and poppler have to say; empty for a sound file.
  std::string complaints() const;

  int page_count() const;
  /// The media box.
  PdfBox size(int page) const;
  /// In reading order, without the direction marks that poppler adds; page 0 means all pages.
  std::string text(int page = 0) const;
  const std::vector<PdfWord>& words(int page) const;
  const std::vector<PdfLink>& links(int page) const;
  const std::vector<PdfBookmark>& bookmarks() const;
  /// As a viewer shows it; empty in a file without labels.
  const std::string& label(int page) const;
  /// A field of `pdfinfo`, such as "Title"; empty if it is absent.
  std::string info(const std::string& field) const;
  /// The file with its streams unpacked and its keys spaced ("/Lang (en)"), to search in.
  std::string source() const;
  GreyPage render(int page, int dpi = 72) const;

  /// The output of any other command; the file is called book.pdf.
  std::string run(const std::string& command) const;

 private:
  struct Page {
    PdfBox size;
    std::string label;
    std::vector<PdfLink> links;
  };
  struct Structure {
    std::vector<Page> pages;
    std::vector<PdfBookmark> bookmarks;
  };
  const Structure& structure() const;

  Scratch scratch_;
  mutable std::optional<Structure> structure_;
  mutable std::vector<std::vector<PdfWord>> words_;
};

}  // namespace gridpress::testing
