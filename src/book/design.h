#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/names.h"
#include "base/question.h"
#include "book/artwork.h"

namespace gridpress::text {
class Catalogue;
}

// How a book looks. None of it has any bearing on the puzzles. Lengths are in points.
namespace gridpress::book {

struct Style;
struct Printer;
struct Cover;

/// The trimmed page, already turned to its orientation.
struct Paper {
  std::string name;  ///< As the user would say it: "A4", "6 × 9 in".
  double width = 0;
  double height = 0;
};

/// In a book without facing pages, inner is the side where lines start.
struct Margins {
  double top = 0;
  double outer = 0;
  double bottom = 0;
  double inner = 0;
};

/// Grids on a page.
struct Slots {
  int count = 1;
  std::optional<int> columns;  ///< Nothing leaves the arrangement to the layout.
  Place place;                 ///< Where it was asked for.
};

enum class SymbolSet : std::uint8_t {
  Digits,
  Numbers,
  Hex,
  Letters,
  Persian,
  Shapes,
  Pictures,
  Animals,
  Food,
  Vehicles,
  Own
};
constexpr auto names_of(SymbolSet) {
  return std::array{"digits", "numbers",  "hex",     "letters", "persian",
                    "shapes", "pictures", "animals", "food",    "vehicles"};
}
constexpr bool is_drawn(SymbolSet set) { return set >= SymbolSet::Shapes && set < SymbolSet::Own; }

/// A text, or an image with its file's name as the text.
struct OwnSymbol {
  std::string text;
  std::shared_ptr<const draw::Image> image;
};

struct Symbols {
  std::optional<SymbolSet> set;  ///< Nothing means the language's digits.
  std::vector<OwnSymbol> own;    ///< For SymbolSet::Own: one for each digit, all different.
  Place place;
  /// They are a wordoku's letters. A section's are then only for examples, as each puzzle has its own.
  bool hides_word = false;
};

/// Words of the user's, with the place to name if they do not fit.
struct OwnText {
  std::string text;
  Place place;
};

/// The sums that stand for the givens.
struct Drill {
  std::vector<Operation> operations;  ///< In order. None prints the digits.
  std::optional<int> up_to;

  /// Of the numbers in such a sum.
  int largest(Operation operation) const {
    return up_to.value_or(operation <= Operation::Subtract ? 20 : 100);
  }
};

/// How one section's puzzles are printed.
struct SectionLook {
  std::optional<Slots> layout;  ///< Nothing means the template's.
  std::optional<Slots> solutions_layout;
  Symbols symbols;
  bool pencil_marks = false;
  Artwork artwork;
  Drill drill;
  std::optional<OwnText> instructions;  ///< Nothing means the rules in a sentence.
};

enum class Matter : std::uint8_t {
  Title,
  Owner,
  Copyright,
  Contents,
  Rules,
  Techniques,
  Log,
  BlankGrids,
  Text,
  Dedication,
  Image
};
constexpr auto names_of(Matter) {
  return std::array{"title", "owner", "copyright", "contents", "rules", "techniques", "log", "blank-grids"};
}

enum class TextAlign : std::uint8_t { Start, Left, Center, Right };
constexpr auto names_of(TextAlign) { return std::array{"start", "left", "center", "right"}; }

/// An entry of `front` or `back`.
struct MatterPage {
  Matter kind = Matter::Title;
  std::string title;  ///< For Matter::Text; may be empty.
  /// For Matter::Text: paragraphs, `#` headings, `**bold**`, `*italics*`, `-` and `1.` lists. Or the
  /// dedication.
  std::string text;
  TextAlign align = TextAlign::Start;
  Art art;  ///< For Matter::Image.
  Place place;
};

/// What can stand under a grid. Each is a placeholder of captions too.
enum class Note : std::uint8_t { Answer, Id, Time, Clues, Rating };
constexpr auto names_of(Note) { return std::array{"answer", "id", "time", "clues", "rating"}; }

/// Whose solving times are printed.
enum class Pace : std::uint8_t { Casual, Regular, None };
constexpr auto names_of(Pace) { return std::array{"casual", "regular", "none"}; }

enum class Solutions : std::uint8_t { Back, Separate, NextPage, UpsideDown, Previous, None };
constexpr auto names_of(Solutions) {
  return std::array{"back", "separate", "next-page", "upside-down", "previous", "none"};
}

/// A line to fill in at the top of a sheet.
enum class Field : std::uint8_t { Name, Class, Date };
constexpr auto names_of(Field) { return std::array{"name", "class", "date"}; }

/// Whose sheets lie together.
enum class Collate : std::uint8_t { Pupil, Section };
constexpr auto names_of(Collate) { return std::array{"pupil", "section"}; }

struct Design {
  std::string title;  ///< Empty asks for one made from size and level.
  std::string subtitle;
  std::optional<int> volume;  ///< Its number in a series.
  std::string author;
  std::string copyright;
  std::string isbn;  ///< As typed, with a right check digit.
  std::shared_ptr<const draw::Image> logo;
  Artwork artwork;
  std::vector<OwnText> quotes;  ///< One for each page of puzzles, and then round again.
  OwnText footer;
  std::optional<std::vector<Note>> notes;  ///< Nothing means the template's.
  Pace pace = Pace::Casual;
  bool credit = false;

  std::shared_ptr<const Style> style;  ///< The template, with the book's `fonts` applied.
  std::shared_ptr<const text::Catalogue> catalogue;
  Paper paper;
  std::optional<Margins> margins;  ///< Nothing means the template's, widened for the printer.

  std::vector<MatterPage> front;
  std::vector<MatterPage> back;
  Solutions solutions = Solutions::Back;
  bool hints = false;
  bool tiles = false;  ///< Cut-out pieces for the empty cells.
  bool cut_lines = false;
  std::optional<std::vector<Field>> fields;  ///< Nothing means the template's.
  Collate collate = Collate::Pupil;

  std::shared_ptr<const Printer> printer;  ///< The profile, with stock, binding, bleed and spine applied.
  std::shared_ptr<const Cover> cover;      ///< Null for none.
  bool booklet = false;
  bool has_loose_pages = false;  ///< Each becomes a file of its own, so none can send a reader to another.
  std::string play_url;          ///< A puzzle's QR code holds this, `#` and the puzzle's id.

  /// Whether answers stand on pages of puzzles.
  bool has_inset_answers() const {
    return solutions == Solutions::UpsideDown || solutions == Solutions::Previous;
  }
  /// Whether they stand there or between them, rather than all together.
  bool has_near_answers() const { return has_inset_answers() || solutions == Solutions::NextPage; }
  /// Whether they are in the same file as the puzzles.
  bool includes_answers() const { return has_near_answers() || solutions == Solutions::Back; }

  bool has_page(Matter kind) const {
    return std::ranges::count(front, kind, &MatterPage::kind) +
               std::ranges::count(back, kind, &MatterPage::kind) >
           0;
  }
};

}  // namespace gridpress::book
