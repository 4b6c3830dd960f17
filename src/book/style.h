#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "book/design.h"
#include "draw/color.h"
#include "text/family.h"

// A template: the look of a book's pages. docs/templates.md explains each key. Lengths are in points.
namespace gridpress::book {

/// The shapes of the title page, the openers, headings and puzzle numbers.
enum class Look : std::uint8_t { Classic, Plain, Banded, Playful, Ornate, Bold };
constexpr auto names_of(Look) {
  return std::array{"classic", "plain", "banded", "playful", "ornate", "bold"};
}

enum class RunningHeads : std::uint8_t { Top, Bottom, None };
constexpr auto names_of(RunningHeads) { return std::array{"top", "bottom", "none"}; }

/// How a level shows beside its name.
enum class LevelMarks : std::uint8_t { Dots, Squares, Stars, Diamonds, None };
constexpr auto names_of(LevelMarks) { return std::array{"dots", "squares", "stars", "diamonds", "none"}; }

struct Fonts {
  text::Family text;
  text::Family headings;
  text::Family digits;
};

struct TypeSizes {
  double title = 46;
  double heading = 24;
  double subheading = 13;
  double text = 11;
  double caption = 11;
  double note = 8;
  double smallest = 5;  ///< Holds on every paper, and inside grids too.
};

/// The weights of a grid with half-inch cells; smaller cells get finer lines.
struct LineWeights {
  double cell = 0.55;
  double box = 1.7;
  double frame = 2.1;
  double outline = 0.55;  ///< Of the marks of rules.
  double rule = 0.5;      ///< Under headings, in tables and to write on.
};

struct Colors {
  draw::Color text = draw::kBlack;
  draw::Color muted = draw::kBlack;   ///< Notes and running heads.
  draw::Color accent = draw::kBlack;  ///< Headings and level marks.
  draw::Color grid = draw::kBlack;
  draw::Color tint{230, 230, 230};   ///< Behind panels.
  draw::Color shade{215, 215, 215};  ///< The cells of diagonals and windows.
};

/// Patterns with the placeholders of kCaptionFields.
struct Captions {
  std::string name;                ///< Above the grid, where lines start.
  std::string level;               ///< Above the grid, where lines end.
  std::vector<std::string> notes;  ///< Under the grid. The last ones give way where room is short.
  LevelMarks marks = LevelMarks::Dots;
  bool headline = false;  ///< Over a lone grid the name is as large as a heading.
};
inline constexpr std::array kCaptionFields{"number", "puzzle", "level",  "variant",   "answer", "time",
                                           "id",     "clues",  "rating", "technique", "date"};

/// A page holds as many grids as keep both sizes, unless the book names a layout.
struct Comfort {
  double cell = 0;
  double grid = 0;
};

struct Style {
  Look look = Look::Classic;
  Fonts fonts;
  Colors colors;
  LineWeights lines;

  /// Type sizes and margins are for this paper, and grow or shrink along on others.
  Paper designed_for{"A4", 595.28, 841.89};
  TypeSizes sizes;
  Margins margins;
  double leading = 1.45;

  RunningHeads running_heads = RunningHeads::Top;
  Captions captions;
  Comfort puzzles;
  Comfort answers;
  double spacing = 1;  ///< Of the usual gaps between grids.

  bool bold_givens = false;
  bool shaded_boxes = false;  ///< Every other box is tinted, where no rule shades cells.
  bool openers = true;        ///< Each of several sections starts with a page about its level.
  bool worksheet = false;     ///< Loose sheets with a name line and a key, instead of a run of pages.
  bool name_lines = true;     ///< Without them, only pupils' sheets have lines for name, class and date.
  bool buttons =
      false;            ///< For a screen: an index, and a page with buttons for each puzzle, hint and answer.
  bool slides = false;  ///< For a projector: a grid with numbered rows and columns, and its words beside it.
  bool legend = false;  ///< Puzzle pages show the symbols in use.
};

}  // namespace gridpress::book
