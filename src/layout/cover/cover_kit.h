#pragma once

#include <vector>

#include "book/cover.h"
#include "layout/page/context.h"

// What the front, the spine and the back of a cover share.
namespace gridpress::layout {

/// In degrees, of the front's card and the pattern behind it.
inline constexpr double kCoverTilt = 6;

struct CoverPalette {
  Color ground;
  Color pattern;  ///< A shade off the ground.
  Color deep;     ///< Shadows, and panels under white type.
  Color text;
  Color accent;  ///< Stands out from the ground.
  Color on_accent;
};

struct LevelShare {
  logic::Level level{};
  int puzzles = 0;
};

class CoverKit {
 public:
  CoverKit(const book::Book& content, int page_count);
  CoverKit(const CoverKit&) = delete;
  CoverKit& operator=(const CoverKit&) = delete;

 private:
  /// The book's design as it applies to a cover, which is in colour even when the interior is not.
  book::Book in_color_;

 public:
  const book::Book& book;
  const book::Cover& cover;
  const Context context;
  const book::CoverAreas areas;
  /// The levels in the book, gentlest first; none if the book hides them.
  const std::vector<LevelShare> levels;
  const CoverPalette colors;
  /// A hundredth of an upright panel's width. All sizes are in it, so that every trim looks alike.
  const double unit;

  text::Style display_type(double units, bool bold = true) const;
  text::Style body_type(double units) const;
  /// The part of a panel that the design fills: inside the safe area, and with a margin of its own.
  Rect frame(const Rect& panel, const Rect& safe) const;

  draw::Transform tilted_at(Point centre) const;

  /// A white card with the entry's grid, around the origin. `solved` of its cells are filled in, as if
  /// someone had made a start.
  Canvas card(const book::Section& section, const book::Entry& entry, double side, int solved) const;
  double least_card_side(const book::Section& section) const;
};

}  // namespace gridpress::layout
