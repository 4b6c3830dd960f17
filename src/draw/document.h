#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/canvas.h"
#include "draw/inks.h"

namespace gridpress::draw {

/// The origin is the top left corner of the trimmed page; bleed lies outside it.
struct Page {
  double width = 0;
  double height = 0;
  Insets bleed;
  Insets margins;     ///< What the layout promises to keep clear, running heads and page numbers included.
  std::string label;  ///< What a viewer calls it, such as "iv" or "12"; empty means its place in the file.
  Canvas canvas;

  Rect trim() const { return {0, 0, width, height}; }
  Rect media() const { return trim().outset(bleed); }
};

struct Bookmark {
  std::string title;
  int page = 0;   ///< An index into Document::pages.
  int depth = 0;  ///< It belongs under the last bookmark of a smaller depth.
};

/// The kind of PDF that a printer wants. The writer leaves out whatever is not allowed.
struct Flavour {
  bool navigation = true;  ///< Links, bookmarks and page labels.
  bool metadata = true;    ///< Title, author, language and the viewer's settings.
  bool pdf_x = false;      ///< The structure of PDF/X-1a:2001.
  Inks inks = Inks::Rgb;
  double dpi = 300;  ///< Images are scaled down, but not below this.
};

enum class Duplex : std::uint8_t { Unset, OneSide, LongEdge, ShortEdge };

/// The pages of one reader, in a document that holds those of several.
struct Copy {
  int pages = 0;
  text::Direction direction = text::Direction::LeftToRight;
};

struct Document {
  std::string title;
  std::string author;
  std::string language = "en";
  text::Direction direction = text::Direction::LeftToRight;
  Flavour flavour;
  Duplex duplex = Duplex::Unset;  ///< Suggested to the print dialogue.
  std::vector<Page> pages;
  std::vector<Bookmark> bookmarks;
  std::vector<Copy> copies;  ///< Empty if it is all one.
};

}  // namespace gridpress::draw
