#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "book/calendar.h"
#include "book/design.h"
#include "book/wordoku.h"
#include "generate/recipe.h"
#include "platform/input_file.h"

// What the user asked for, validated.
namespace gridpress::book {

inline constexpr int kMaxPuzzles = 100'000;
/// In `play_url`.
inline constexpr std::string_view kVolumePlaceholder = "{volume}";

/// Where each key was given, for problems that show only later.
using Places = std::map<std::string, Place, std::less<>>;

/// Moves a problem that knows only its key to where that key, or else the section, was given.
Diagnostic located(Diagnostic diagnostic, const Places& places);

Diagnostic too_many_puzzles(long long count);

/// A file of puzzles, with what the book says of them.
struct Source {
  InputFile file;
  std::optional<int> size;
  std::optional<Boxes> boxes;
  const Variant* variant = nullptr;
  std::optional<SymbolSet> alphabet;
};

/// So many puzzles from one recipe.
struct Batch {
  generate::Recipe recipe;
  int count = 0;
  std::optional<int> size;  ///< A pupil's own, to select from a source by.
  std::optional<int> part;  ///< The week, or else a class set's section, under which a source must list them.

  bool is_like(const Batch& other) const { return recipe == other.recipe && size == other.size; }
};

/// Never empty. Sections that inherit one list share it, and so take their words in turn.
using WordList = std::shared_ptr<const std::vector<OwnText>>;

struct SectionSpec {
  std::string title;
  int week = 0;                    ///< From 1, for a section that `weeks` made.
  std::optional<int> listed_part;  ///< The week or section of the source's class set that it reprints.
  int listed_rise = 0;  ///< How far the levels of that part have risen, unless the section has its own.
  SectionLook look;
  generate::Recipe recipe;           ///< Without a level. With a source, it selects.
  std::vector<logic::Level> levels;  ///< May be empty with a source, `clues`, `rating` or `require`.
  std::optional<int> count;          ///< Nothing means all of the source, or else one full page.
  std::optional<Source> source;
  std::vector<logic::Level> schedule;   ///< Where each weekday has its level: that of each puzzle in turn.
  std::optional<WordLine> hidden_word;  ///< Nothing means as the source lists it.
  WordList words;                       ///< Null for none, or for those that the source lists.
  Places places;

  /// `total` puzzles as scheduled, or else split over the levels, the first taking what is left over.
  std::vector<Batch> batches(int total) const;
};

enum class Order : std::uint8_t { Rising, Random };
constexpr auto names_of(Order) { return std::array{"rising", "random"}; }

enum class Sheets : std::uint8_t { Different, Shuffled, Same };
constexpr auto names_of(Sheets) { return std::array{"different", "shuffled", "same"}; }

/// Names (empty ones for a mere number of pupils), or a class list.
using Pupils = std::variant<std::vector<std::string>, InputFile>;

/// The books of one run, which share no puzzle.
struct Series {
  int volumes = 1;
  int first_volume = 1;
  /// Of the first puzzle. Nothing means as if the volumes before the first had as many puzzles as it has.
  std::optional<int> first_number = 1;

  /// Whether a volume's numbers follow those of the one before.
  bool numbers_run_on() const { return first_number != 1; }
};

/// All that decides the puzzles and their order.
struct Contents {
  std::vector<SectionSpec> sections;
  bool has_own_sections = false;  ///< If not, the one section may be split by level or as its source was.
  std::string seed;               ///< Empty asks for a fresh one.
  std::optional<Order> order;     ///< Nothing means rising, or a source's own order.
  std::vector<InputFile> exclude;
  Pupils pupils;
  std::vector<std::string>
      pupil_columns;  ///< Headings or numbers; empty leaves them to the class list's header.
  Sheets sheets = Sheets::Different;
  std::optional<Calendar> calendar;
  Series series;
  Places places;
  bool is_trial = false;  ///< One puzzle of each batch stands in for the others.
};

enum class Split : std::uint8_t { None, Section, Pupil, Page };
constexpr auto names_of(Split) { return std::array{"none", "section", "pupil", "page"}; }

struct PaperChoice {
  Paper paper;
  std::string tag;  ///< For file names: "a4", "6x9in".
};

struct Spec {
  Contents contents;
  Design design;  ///< Of the first volume, on the first paper.
  std::vector<PaperChoice> papers;
  std::vector<std::string> isbns;  ///< One for each volume, or none.
  Split split = Split::None;
  std::filesystem::path output;
  bool manifest = true;
  bool play = false;
  bool has_own_front = false;  ///< If not, the template's pages may be thinned out.
};

}  // namespace gridpress::book
