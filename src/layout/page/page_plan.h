#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "draw/document.h"
#include "layout/layout.h"
#include "layout/page/backdrop.h"
#include "platform/work.h"

namespace gridpress::layout {

class GridPainter;

/// Draws into a box. It runs once every page has its number, on any thread, so it must own what it
/// uses, apart from the book, the context, the plan and its references.
using Painter = std::function<void(Canvas&, const Rect& box)>;

/// Where each puzzle is printed. Written while planning, and read by painters.
class References {
 public:
  PuzzlePages& operator[](const book::Entry& entry) { return pages_[&entry]; }
  PuzzlePages of(const book::Entry& entry) const;

 private:
  std::unordered_map<const book::Entry*, PuzzlePages> pages_;
};

/// What a page carries around its body.
enum class Furniture : std::uint8_t {
  Full,    ///< The running head and the page number.
  Foot,    ///< Both on one line at the foot, whatever the template says.
  Number,  ///< Only the page number; its body has room for a heading that says the rest.
  None,    ///< Neither.
};

/// A line of the contents and a bookmark. Those deeper than 0 are only bookmarks.
struct ContentsEntry {
  std::string title;
  int page = 0;
  int depth = 0;
  const book::Section* section = nullptr;
};

/// The pages of one document as boxes with painters. Pages count from 1.
class PagePlan {
 public:
  /// Its margins suit a book of `page_count` pages.
  PagePlan(const Context& book_context, References& book_references, int page_count);
  PagePlan(const PagePlan&) = delete;
  PagePlan& operator=(const PagePlan&) = delete;

  const Context& context;
  References& references;

  /// Puts art behind the pages that are added from now on, which makes their bodies smaller.
  const Backdrop& use_art(const book::Art& left, const book::Art& right, ArtUse use);
  void use_artwork(const book::Artwork& artwork) { use_art(artwork.left, artwork.right, ArtUse::Page); }

  /// The room on such a page; its corner is (0, 0).
  Rect body(Furniture furniture = Furniture::Full) const;
  /// The number of the page last added, and so the count of them.
  int page() const { return static_cast<int>(leaves_.size()); }

  /// `head` names the part of the book in the running head.
  void add_page(Furniture furniture, std::string head = {});
  /// Without artwork or footer.
  void add_blank_page();
  /// Adds a blank page if pages face each other and the next would be a verso.
  void skip_to_recto();
  /// Puts something on the last page. The box lies in its body, with x counted from where lines start;
  /// the painter gets it in the page's coordinates.
  void put(const Rect& box, Painter painter);

  /// Says that the last page is about this puzzle, so that its buttons lead to the puzzle's other pages.
  void devote_to(const book::Entry& entry) { leaves_.back().entry = &entry; }

  /// Says that something starts on the last page.
  void mark(std::string title, int depth = 0, const book::Section* section = nullptr);
  const std::vector<ContentsEntry>& contents() const { return contents_; }

  /// Each is made once, since that is costly and its lines are then stored once.
  std::shared_ptr<const GridPainter> grid_painter(const book::Section& section, double side);

  /// Makes `box` a link to a page of this document, if the printer takes links.
  void link(Canvas& canvas, const Rect& box, int page) const;

  /// Runs the painters. `title` is the document's, and goes into the running heads.
  draw::Document paint(const std::string& title, const Work& work) const;

 private:
  struct Piece {
    Rect box;
    Painter painter;
  };
  /// What pages with the same art share.
  struct Surround {
    Backdrop backdrop;
    std::vector<text::Line> footer;
  };
  using ArtKey = std::pair<const draw::Image*, std::optional<book::Theme>>;
  struct Leaf {
    const Surround* surround = nullptr;  ///< Null for a blank page.
    Furniture furniture = Furniture::None;
    std::string head;
    std::vector<Piece> pieces;
    const book::Entry* entry = nullptr;
  };

  double footer_height(const Surround& surround) const;
  Rect body(const Surround& surround, Furniture furniture) const;
  draw::Page paint_page(int number, const std::string& title) const;

  int page_count_;
  std::map<std::tuple<ArtKey, ArtKey, ArtUse>, Surround> surrounds_;
  const Surround* surround_ = nullptr;
  std::vector<Leaf> leaves_;
  std::vector<ContentsEntry> contents_;
  std::map<std::pair<const book::Section*, double>, std::shared_ptr<const GridPainter>> grid_painters_;
};

}  // namespace gridpress::layout
