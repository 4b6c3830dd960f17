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
  bool has_answer_on(int page) const;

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
  ~PagePlan();

  const Context& context;
  References& references;

  /// A plan that adds to the same pages, in the language of the pupil with that sheet.
  PagePlan& for_pupil(int sheet);

  /// Puts art behind the pages that are added from now on, which makes their bodies smaller.
  const Backdrop& use_art(const book::Art& left, const book::Art& right, ArtUse use);
  void use_artwork(const book::Artwork& artwork) { use_art(artwork.left, artwork.right, ArtUse::Page); }

  /// The room on such a page; its corner is (0, 0).
  Rect body(Furniture furniture = Furniture::Full) const;
  /// The number of the page last added, and so the count of them.
  int page() const { return static_cast<int>(pile_->leaves.size()); }

  /// `head` names the part of the book in the running head.
  void add_page(Furniture furniture, std::string head = {});
  /// Without artwork or footer.
  void add_blank_page();
  /// Adds a blank page if pages face each other and the next would be a verso.
  void skip_to_recto();
  /// The same whatever the printer, so that the next page is on paper of its own.
  void start_leaf();
  /// Has the print dialogue suggest that.
  void print_on_one_side() { pile_->duplex = draw::Duplex::OneSide; }
  /// Puts something on the last page. The box lies in its body, with x counted from where lines start;
  /// the painter gets it in the page's coordinates.
  void put(const Rect& box, Painter painter);

  /// Says that the last page is about this puzzle, so that its buttons lead to the puzzle's other pages.
  void devote_to(const book::Entry& entry) { pile_->leaves.back().entry = &entry; }

  /// Says that something starts on the last page.
  void mark(std::string title, int depth = 0, const book::Section* section = nullptr);
  const std::vector<ContentsEntry>& contents() const { return pile_->contents; }

  /// Each is made once, since that is costly and its lines are then stored once.
  std::shared_ptr<const GridPainter> grid_painter(const book::Section& section, double side);

  /// Says that so many pages of other plans come first in the file.
  void follow(int pages) { pile_->pages_before = pages; }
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
    const PagePlan* plan = nullptr;      ///< The one that added it.
    const Surround* surround = nullptr;  ///< Null for a blank page.
    Furniture furniture = Furniture::None;
    std::string head;
    std::vector<Piece> pieces;
    const book::Entry* entry = nullptr;
  };
  /// What the plans of all languages share.
  struct Pile {
    std::vector<Leaf> leaves;
    std::vector<ContentsEntry> contents;
    int pages_before = 0;
    draw::Duplex duplex = draw::Duplex::Unset;
  };
  struct Translation;

  double footer_height(const Surround& surround) const;
  Rect body(const Surround& surround, Furniture furniture) const;
  draw::Page paint_page(int number, const std::string& title) const;

  int page_count_;
  std::map<std::tuple<ArtKey, ArtKey, ArtUse>, Surround> surrounds_;
  const Surround* surround_ = nullptr;
  std::shared_ptr<Pile> pile_ = std::make_shared<Pile>();
  std::map<const text::Catalogue*, std::unique_ptr<Translation>> translations_;
  std::map<std::pair<const book::Section*, double>, std::shared_ptr<const GridPainter>> grid_painters_;
};

}  // namespace gridpress::layout
