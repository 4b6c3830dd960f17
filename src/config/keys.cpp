#include "config/keys.h"

#include <algorithm>

#include "config/artwork_reader.h"
#include "config/catalogue_reader.h"
#include "config/cover_reader.h"
#include "config/dates_reader.h"
#include "config/matter_reader.h"
#include "config/measures.h"
#include "config/named_files.h"
#include "config/run_reader.h"
#include "config/settings.h"
#include "config/values.h"
#include "config/words_reader.h"
#include "rules/techniques.h"
#include "rules/variants.h"

namespace gridpress::config {
namespace {

using N = const Node&;
using S = Settings&;

const std::vector<std::string> kAlphabets{"digits", "hex", "letters"};

// clang-format off
std::vector<Key> puzzle_keys() {
  const std::string group = "Puzzles";
  return {
      {"size", Scope::Making, group, Value::Choice, {"3", "4", "5", "6", "7", "8", "9", "10", "12", "16", "25"}, "9",
       "rows of the grid, also written 6x6; 3, 5 and 7 are for variants without boxes",
       [](N n, S s) { s.size = read_size(n); }},
      {"boxes", Scope::Making, group, Value::Choice, choices_of<Boxes>(), "wide",
       "how oblong boxes lie; a wide 6x6 has boxes of 2 rows by 3 columns",
       [](N n, S s) { s.boxes = read_enum<Boxes>(n); }},
      {"variant", Scope::Making, group, Value::Choice, rules::variant_names(), "classic",
       "the rules; + joins any two that can stand together",
       [](N n, S s) { s.variant = read_variant(n); }},
      {"operations", Scope::Making, group, Value::Choices, choices_of<Operation>(), "all",
       "the signs that a calcudoku's cages may have",
       [](N n, S s) { s.section.recipe.only_rules = read_operations(n); }},
      {"difficulty", Scope::Making, group, Value::Choices, choices_of<logic::Level>(), "medium",
       "the level; a list splits the count over several",
       [](N n, S s) { s.section.levels = read_levels(n); }},
      {"count", Scope::Making, group, Value::Number, {}, "100",
       "puzzles in each section, and for each pupil; `page` fills one page, and `year` a year of dates",
       read_count},
      {"grading", Scope::Making, group, Value::Choice, choices_of<generate::Grading>(), "logic",
       "whether a level means the logic needed, or the number of clues alone",
       [](N n, S s) { s.section.recipe.grading = read_enum<generate::Grading>(n); }},
      {"clues", Scope::Making, group, Value::Text, {}, "the level's",
       "given digits, as a number or a range such as 24-28",
       [](N n, S s) { s.section.recipe.clues = read_clues(n); }},
      {"rating", Scope::Making, group, Value::Text, {}, "the level's",
       "rating of the hardest step, as a number or a range such as 2.6-3.4",
       [](N n, S s) { s.section.recipe.rating = read_rating(n); }},
      {"require", Scope::Making, group, Value::Choice, rules::technique_names(), "none",
       "a technique that every puzzle needs, with nothing harder",
       [](N n, S s) {
         s.section.recipe.require = is_none(n) ? std::nullopt : std::optional(rules::techniques()[read_choice(n, rules::technique_names())]);
       }},
      {"symmetry", Scope::Making, group, Value::Choice, choices_of<generate::Symmetry>(), "none up to 6x6, else rotational",
       "the pattern of the givens",
       [](N n, S s) { s.section.recipe.symmetry = read_enum<generate::Symmetry>(n); }},
      {"source", Scope::Section, group, Value::File, {}, "none",
       "a puzzle file to print instead of new puzzles; the keys above, but for boxes, grading and symmetry, then select from it",
       [](N n, S s) { s.source = is_none(n) ? std::nullopt : std::optional(read_file(n)); }},
      {"alphabet", Scope::Section, group, Value::Choice, kAlphabets, "found from the file",
       "how the source spells a 16x16, where that is unclear: 1-G, 0-F or A-P",
       [](N n, S s) { s.alphabet = from_name<book::SymbolSet>(kAlphabets[read_choice(n, kAlphabets)]); }},
      {"seed", Scope::Book, group, Value::Text, {}, "random",
       "a number or any text; the same seed gives the same puzzles",
       [](N n, S s) { s.spec.contents.seed = read_seed(n); }},
      {"order", Scope::Book, group, Value::Choice, choices_of<book::Order>(), "rising, but not with a source or dates",
       "rising puts the quickest puzzles of each section first",
       [](N n, S s) { s.spec.contents.order = read_enum<book::Order>(n); }},
      {"exclude", Scope::Book, group, Value::Files, {}, "none",
       "puzzle lists of earlier volumes, whose puzzles must not come again",
       [](N n, S s) { if (!is_none(n)) s.spec.contents.exclude = read_files(n); }},
      {"sections", Scope::Book, group, Value::Sections, {}, "one section",
       "a list of sections, each with a title and any keys that may stand in a section"},
  };
}

std::vector<Key> page_keys() {
  const std::string group = "Pages";
  const std::vector<std::string> layouts{"1", "2", "4", "6", "9", "12"};
  return {
      {"template", Scope::Book, group, Value::OpenChoice, bundled_names("templates"), "book",
       "the look of the pages, or a template file"},
      {"paper", Scope::Book, group, Value::OpenChoice, paper_names(), "a4",
       "a name, or a size such as 6x9in or 170x240mm; a list gives the same puzzles on each",
       [](N n, S s) { s.spec.papers = read_papers(n); }},
      {"orientation", Scope::Book, group, Value::Choice, choices_of<Orientation>(), "the template's",
       "which way up the paper is",
       [](N n, S s) { s.orientation = read_enum<Orientation>(n); }},
      {"margins", Scope::Book, group, Value::Text, {}, "the template's",
       "one length such as 15mm; two for vertical and horizontal; or top, outer, bottom and inner",
       [](N n, S s) { s.spec.design.margins = read_margins(n); }},
      {"layout", Scope::Section, group, Value::OpenChoice, layouts, "the template's",
       "puzzles a page, or columns x rows such as 2x3",
       [](N n, S s) { s.section.look.layout = read_slots(n); }},
      {"solutions", Scope::Book, group, Value::Choice, choices_of<book::Solutions>(), "back",
       "where the answers go; separate writes NAME.solutions.pdf, and previous shows those of the page before",
       [](N n, S s) { s.spec.design.solutions = read_enum<book::Solutions>(n); }},
      {"solutions_layout", Scope::Section, group, Value::OpenChoice, layouts, "the template's",
       "answers a page, or columns x rows",
       [](N n, S s) { s.section.look.solutions_layout = read_slots(n); }},
      {"symbols", Scope::Section, group, Value::OpenChoice, choices_of<book::SymbolSet>(), "the language's digits",
       "what stands for the digits: a set, a word of distinct letters, or a list of texts or image files",
       [](N n, S s) { s.section.look.symbols = read_symbols(n); }},
      {"words", Scope::Section, group, Value::File, {}, "none",
       "for wordoku: a list, or a text file with one a line; each puzzle has the letters of the next, and hides it",
       [](N n, S s) { s.section.words = read_word_list(n, s.language()); }},
      {"hidden_word", Scope::Section, group, Value::Choice, choices_of<book::WordLine>(), "any with words, else none",
       "the marked line in which each answer spells its word, from `words` or `symbols`; diagonal needs variant x",
       [](N n, S s) { s.section.hidden_word = read_enum<book::WordLine>(n); }},
      {"pencil_marks", Scope::Section, group, Value::Boolean, {}, "false",
       "print the candidates in empty cells",
       [](N n, S s) { s.section.look.pencil_marks = read_boolean(n); }},
      {"hints", Scope::Book, group, Value::Boolean, {}, "false",
       "print a section of hints before the solutions",
       [](N n, S s) { s.spec.design.hints = read_boolean(n); }},
      {"front", Scope::Book, group, Value::Choices, choices_of<book::Matter>(), "the template's",
       "pages before the puzzles; your own are entries with `text` or `file`, `image` or `dedication`",
       [](N n, S s) { s.spec.design.front = read_matter(n); }},
      {"back", Scope::Book, group, Value::Choices, choices_of<book::Matter>(), "the template's",
       "pages at the end, as for front",
       [](N n, S s) { s.spec.design.back = read_matter(n); }},
      {"artwork", Scope::Section, group, Value::OpenChoice, choices_of<book::Theme>(), "none",
       "a theme or an image behind the pages; also a map of all, page, left, right, title and opener",
       [](N n, S s) { read_artwork(n, s.section.look.artwork); }},
      {"notes", Scope::Book, group, Value::Choices, choices_of<book::Note>(), "the template's",
       "what stands under a grid, or `none`",
       [](N n, S s) { s.spec.design.notes = read_notes(n); }},
      {"pace", Scope::Book, group, Value::Choice, choices_of<book::Pace>(), "casual",
       "whose solving times are printed: a newspaper's solvers', or those of quick app players",
       [](N n, S s) { s.spec.design.pace = read_enum<book::Pace>(n); }},
      {"fonts", Scope::Book, group, Value::Files, {}, "the template's",
       "your own TTF or OTF files: one, a list, or a map by role"},
      {"fallback_fonts", Scope::Book, group, Value::Files, {}, "the installed fonts",
       "font files to try for characters that the book's fonts lack, before those installed; `none` tries neither"},
  };
}

std::vector<Key> wording_keys() {
  const std::string group = "Wording";
  return {
      {"title", Scope::Section, group, Value::Text, {}, "made from size and level",
       "the book's title; in a section, its heading",
       [](N n, S s) { s.section.title = read_text(n); }},
      {"subtitle", Scope::Book, group, Value::Text, {}, "none",
       "a line under the title",
       [](N n, S s) { s.spec.design.subtitle = read_text(n); }},
      {"author", Scope::Book, group, Value::Text, {}, "none",
       "the name on the title page and cover",
       [](N n, S s) { s.spec.design.author = read_text(n); }},
      {"copyright", Scope::Book, group, Value::Text, {}, "none",
       "the notice on the copyright page",
       [](N n, S s) { s.spec.design.copyright = read_text(n); }},
      {"isbn", Scope::Book, group, Value::Text, {}, "none",
       "for the copyright page and the cover's barcode; a series takes a list",
       [](N n, S s) { s.spec.isbns = read_isbns(n); }},
      {"logo", Scope::Book, group, Value::File, {}, "none",
       "a PNG or JPEG for the title page and the openers",
       [](N n, S s) { if (!is_none(n)) s.spec.design.logo = read_image(n); }},
      {"quotes", Scope::Book, group, Value::File, {}, "none",
       "a list, or a text file with one a line; each page of puzzles gets the next",
       [](N n, S s) { s.spec.design.quotes = read_lines(n, "quote"); }},
      {"footer", Scope::Book, group, Value::Text, {}, "none",
       "a line at the foot of every page",
       [](N n, S s) { if (!is_none(n)) s.spec.design.footer = {read_text(n), n.place}; }},
      {"credit", Scope::Book, group, Value::Boolean, {}, "false",
       "say on the copyright page, or else the title page, that gridpress made the book",
       [](N n, S s) { s.spec.design.credit = read_boolean(n); }},
      {"language", Scope::Book, group, Value::OpenChoice, bundled_languages(), "en",
       "the language of the pages, or a catalogue file"},
  };
}

std::vector<Key> series_keys() {
  const std::string group = "Series";
  return {
      {"volumes", Scope::Book, group, Value::Number, {}, "1",
       "how many books to make, with no puzzle twice: NAME-1.pdf, NAME-2.pdf and so on",
       [](N n, S s) { s.spec.contents.series.volumes = read_integer(n, {1, 100}); }},
      {"volume", Scope::Book, group, Value::Number, {}, "none",
       "the number of the book, or of a series' first, for the title page and cover",
       [](N n, S s) { if (!is_none(n)) s.spec.design.volume = read_integer(n, {1, 9999}); }},
      {"first_number", Scope::Book, group, Value::OpenChoice, {"1", "continue"}, "1",
       "the first puzzle's number; with any but 1, and with continue, the numbers run on from volume to volume",
       [](N n, S s) { s.spec.contents.series.first_number = read_first_number(n); }},
      {"dates", Scope::Book, group, Value::Text, {}, "none",
       "a date for each puzzle: a map of from (2027-01-01), to, every (day, weekday or week) and levels (one for each day from Monday)",
       [](N n, S s) { s.spec.contents.calendar = read_dates(n); }},
  };
}

std::vector<Key> classroom_keys() {
  const std::string group = "Classroom";
  return {
      {"pupils", Scope::Book, group, Value::File, {}, "none",
       "a number, a list of names or a class list (.xlsx, .ods, CSV or text); each pupil gets a sheet",
       [](N n, S s) { if (!is_none(n)) s.spec.contents.pupils = read_pupils(n); }},
      {"pupil_columns", Scope::Book, group, Value::Text, {}, "from the header",
       "the class list's columns that make the name, by heading or number, such as 2, 3",
       [](N n, S s) { if (!is_none(n)) s.spec.contents.pupil_columns = read_texts(n); }},
      {"sheets", Scope::Book, group, Value::Choice, choices_of<book::Sheets>(), "different",
       "how the pupils' puzzles relate; shuffled ones are equally hard but look different",
       [](N n, S s) { s.spec.contents.sheets = read_enum<book::Sheets>(n); }},
      {"weeks", Scope::Book, group, Value::Number, {}, "none",
       "make so many sections, titled Week 1 and so on, over which the levels of `difficulty` rise; without it, easy to hard",
       [](N n, S s) { if (!is_none(n)) s.weeks = read_integer(n, {1, 60}); }},
      {"collate", Scope::Book, group, Value::Choice, choices_of<book::Collate>(), "pupil",
       "whose sheets lie together: each pupil's, or each section's",
       [](N n, S s) { s.spec.design.collate = read_enum<book::Collate>(n); }},
      {"questions", Scope::Section, group, Value::Choices, choices_of<Operation>(), "none",
       "print each given as such a sum, to work out first",
       [](N n, S s) { s.section.look.drill.operations = read_subset<Operation>(n); }},
      {"questions_up_to", Scope::Section, group, Value::Number, {}, "20, or 100 to multiply and divide",
       "the largest number in a question",
       [](N n, S s) { s.section.look.drill.up_to = read_integer(n, {1, kLargestInQuestion}); }},
      {"instructions", Scope::Section, group, Value::Text, {}, "the rule",
       "what a sheet or a slide says in place of the rule, or `none`",
       [](N n, S s) { s.section.look.instructions = {is_none(n) ? "" : read_text(n), n.place}; }},
      {"fields", Scope::Book, group, Value::Choices, choices_of<book::Field>(), "the template's",
       "the lines to fill in at the top of a sheet, or `none`",
       [](N n, S s) { s.spec.design.fields = read_subset<book::Field>(n); }},
      {"cut_lines", Scope::Book, group, Value::Boolean, {}, "false",
       "print dashed lines between the puzzles, to cut them into cards",
       [](N n, S s) { s.spec.design.cut_lines = read_boolean(n); }},
      {"tiles", Scope::Book, group, Value::Boolean, {}, "false",
       "print the missing pieces, to cut out",
       [](N n, S s) { s.spec.design.tiles = read_boolean(n); }},
  };
}

std::vector<Key> printing_keys() {
  const std::string group = "Printing";
  return {
      {"printer", Scope::Book, group, Value::OpenChoice, bundled_names("config/printers"), "home",
       "whose rules the files keep, or a profile file"},
      {"stock", Scope::Book, group, Value::OpenChoice, {"white", "cream", "groundwood", "standard-color", "premium-color"}, "the profile's",
       "the printer's paper"},
      {"binding", Scope::Book, group, Value::OpenChoice, {"paperback", "hardcover", "coil"}, "the profile's",
       "how the printer binds the book"},
      {"ink", Scope::Book, group, Value::Choice, {"black", "color"}, "the profile's",
       "whether the interior may have colour"},
      {"bleed", Scope::Book, group, Value::Boolean, {}, "the profile's, or on for page images",
       "make the pages larger than the trim"},
      {"spine", Scope::Book, group, Value::Text, {}, "worked out from pages and stock",
       "the spine's width, such as 0.45in"},
      {"cover", Scope::Book, group, Value::Boolean, {}, "true for print-on-demand",
       "write NAME.cover.pdf; also a map of style, color, art, image, back_image, wrap_image, blurb and guides"},
      {"booklet", Scope::Book, group, Value::Boolean, {}, "false",
       "put two pages on each side of a sheet, for folding and stapling",
       [](N n, S s) { s.spec.design.booklet = read_boolean(n); }},
  };
}

std::vector<Key> file_keys() {
  const std::string group = "Files";
  return {
      {"output", Scope::Book, group, Value::Text, {}, "the config's name, else sudoku.pdf",
       "the PDF's path",
       [](N n, S s) { s.spec.output = file_named(n).name(); }},
      {"split", Scope::Book, group, Value::Choice, choices_of<book::Split>(), "none",
       "write a PDF for each section, pupil or page, in the folder NAME",
       [](N n, S s) { s.spec.split = read_enum<book::Split>(n); }},
      {"manifest", Scope::Book, group, Value::Boolean, {}, "true",
       "write the puzzle list, NAME.puzzles.jsonl",
       [](N n, S s) { s.spec.manifest = read_boolean(n); }},
      {"play", Scope::Book, group, Value::Boolean, {}, "false",
       "write NAME.html, in which the puzzles can be played",
       [](N n, S s) { s.spec.play = read_boolean(n); }},
      {"play_url", Scope::Book, group, Value::Text, {}, "none",
       "where that page will be hosted; each puzzle then gets a QR code. In a series it holds {volume}",
       [](N n, S s) { if (!is_none(n)) s.spec.design.play_url = read_url(n); }},
  };
}
// clang-format on

}  // namespace

const std::vector<Key>& keys() {
  static const std::vector<Key> table = [] {
    std::vector<Key> all;
    for (const auto group :
         {puzzle_keys, page_keys, wording_keys, series_keys, classroom_keys, printing_keys, file_keys}) {
      for (Key& key : group()) all.push_back(std::move(key));
    }
    return all;
  }();
  return table;
}

std::vector<std::string> keys_within(const Key& key) {
  if (key.name == "artwork") return artwork_keys();
  if (key.name == "dates") return dates_keys();
  return key.name == "cover" ? cover_keys() : std::vector<std::string>();
}

const Key* find_key(std::string_view name) {
  const auto key = std::ranges::find(keys(), name, &Key::name);
  return key == keys().end() ? nullptr : &*key;
}

}  // namespace gridpress::config
