#include "formats/record/raw_puzzle.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "base/decimals.h"
#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "formats/puzzles/cells.h"
#include "formats/record/checked_geometry.h"
#include "formats/record/fields.h"
#include "formats/record/stated_rules.h"
#include "grid/boards.h"
#include "rules/techniques.h"
#include "rules/variants.h"

namespace gridpress::formats {
namespace {

/// Those that cells alone may suggest. Nine cells are a row, unless the variant says otherwise.
constexpr std::array kBoardSizes{4, 5, 6, 7, 8, 9, 10, 12, 16, 25};

/// Typed access to a raw puzzle's facts. An empty one counts as absent.
class Facts {
 public:
  explicit Facts(const RawPuzzle& raw) : raw_(raw) {}

  std::string text(std::string_view name) const {
    const auto fact = raw_.facts.find(name);
    return fact == raw_.facts.end() ? "" : fact->second;
  }

  std::optional<double> number(std::string_view name) const {
    const std::string typed = text(name);
    std::string_view rest = typed;
    const std::optional<double> value = take_decimal(rest);
    // "9x9" is a size, too.
    const bool is_whole_text = rest.empty() || name == "size";
    if (!value || !is_whole_text || *value < 0 || *value >= 1e8) return std::nullopt;
    return value;
  }

  int count(std::string_view name) const { return static_cast<int>(number(name).value_or(0)); }

  template <class Enum>
  std::optional<Enum> word(std::string_view name) const {
    const std::string typed = text(name);
    return typed.empty() ? std::nullopt : from_name<Enum>(lower_case(typed));
  }

  /// For the facts that make the rules, which may not be passed over.
  template <class Enum>
  std::optional<Enum> checked_word(std::string_view name) const {
    const std::optional<Enum> value = word<Enum>(name);
    if (value || text(name).empty()) return value;
    const std::vector<std::string> choices(kNames<Enum>.begin(), kNames<Enum>.end());
    refuse(raw_.place, fmt::format("unknown {} '{}'", name, text(name)), suggestion(text(name), choices));
  }

 private:
  const RawPuzzle& raw_;
};

/// How far a puzzle's cells may be from those of a board of several grids, and still be taken for one.
constexpr int kMostCellsAmiss = 39;

int cell_count_of(const Kind& kind) {
  const Variant& variant = *kind.variant;
  if (variant.grids.size() == 1) return kind.size * kind.size;
  return plain_geometry({.size = variant.sizes.front(), .variant = &variant})->cell_count();
}

/// The variant of several grids that has about that many cells, or null.
const Variant* board_of_grids(std::ptrdiff_t cells, int tolerance) {
  static const std::map<int, const Variant*> by_cells = [] {
    std::map<int, const Variant*> boards;
    for (const Variant* variant : rules::variants()) {
      if (variant->grids.size() > 1) boards.emplace(cell_count_of({.variant = variant}), variant);
    }
    return boards;
  }();
  for (const auto& [count, variant] : by_cells) {
    if (std::abs(cells - count) <= tolerance) return variant;
  }
  return nullptr;
}

/// The variant of several grids whose board spans a square of that many cells, or null.
const Variant* board_in_square(std::size_t cells) {
  static const std::map<std::size_t, const Variant*> by_square = [] {
    std::map<std::size_t, const Variant*> boards;
    for (const Variant* variant : rules::variants()) {
      if (variant->grids.size() == 1) continue;
      const std::size_t span = plain_geometry({.size = variant->sizes.front(), .variant = variant})->span();
      boards.emplace(span * span, variant);
    }
    return boards;
  }();
  return by_square.contains(cells) ? by_square.at(cells) : nullptr;
}

/// A spreadsheet has cells between a samurai's grids too.
void drop_gaps(RawPuzzle& raw) {
  const Variant* variant = board_in_square(raw.cells.size());
  if (variant == nullptr) return;
  const GeometryPtr board = plain_geometry({.size = variant->sizes.front(), .variant = variant});
  std::string cells;
  for (int at = 0; at < std::ssize(raw.cells); ++at) {
    const Position position{at / board->span(), at % board->span()};
    if (board->cell_at(position)) {
      cells += raw.cells[at];
    } else if (value_of(raw.cells[at]) > 0) {
      refuse(raw.place,
             fmt::format("row {}, column {} lies between the grids of a {}, but holds a digit",
                         position.row + 1, position.column + 1, variant->name),
             "look for a row that has slipped");
    }
  }
  raw.cells = std::move(cells);
}

std::vector<std::string> unread_fields(const RawPuzzle& raw, const Variant& variant) {
  std::vector<std::string> names;
  for (const auto& [name, text] : raw.facts) {
    const bool is_read = name == "constraints" ? records_have(variant, name) : is_known_field(name);
    if (!is_read && !text.empty() && text != "false") names.push_back(name);
  }
  return names;
}

/// Other programs have a field of that name too, so only a rule of ours makes it an error. The text is
/// searched, since that also finds one in JSON that is cut short.
void refuse_lost_constraints(std::string json, const Variant& variant, const Place& place) {
  std::erase_if(json, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  std::vector<std::string> fitting;
  std::ptrdiff_t most = 1;
  for (const Variant* row : rules::rows()) {
    const auto count = std::ranges::count_if(row->rules, [&](const Rule* rule) {
      return json.find(fmt::format(R"("rule":"{}")", rule->name())) != std::string::npos;
    });
    if (count > most) fitting.clear();
    most = std::max(most, count);
    const Variant* both = rules::variant_named(row->name + '+' + variant.name);
    if (count == most && records_have(*row, "constraints"))
      fitting.push_back((both != nullptr ? both : row)->name);
  }
  if (fitting.empty()) return;
  refuse(place, "the record has constraints, but its variant is " + variant.name,
         "set the variant to " + listed(fitting) + ", or remove \"constraints\"");
}

const Variant& variant_of(const RawPuzzle& raw, const ReadOptions& options) {
  const Facts facts(raw);
  if (const std::string name = facts.text("variant"); !name.empty()) {
    const auto [stated, reason, cure] = rules::look_up_variant(name);
    if (stated != nullptr) return *stated;
    refuse(raw.place,
           reason.empty() ? fmt::format("unknown variant '{}'", name)
                          : fmt::format("there is no variant '{}': {}", name, reason),
           cure);
  }
  // What a record shows of its variant goes before the options, unless they say more.
  const Variant* variant = options.variant;
  const Variant* shown = nullptr;
  for (const char* field : {"regions", "cages"}) {
    if (facts.text(field).empty()) continue;
    shown = variant_with(field, shown != nullptr ? *shown : classic_variant());
    if (variant != nullptr && !records_have(*variant, field)) variant = nullptr;
  }
  if (shown != nullptr && variant == nullptr) return *shown;
  if (options.variant != nullptr) return *options.variant;
  const Variant* large = board_of_grids(std::ssize(raw.cells), kMostCellsAmiss);
  return large != nullptr ? *large : classic_variant();
}

int size_of(const RawPuzzle& raw, const Variant& variant, const ReadOptions& options) {
  const Facts facts(raw);
  if (const std::string typed = facts.text("size"); !typed.empty()) {
    const int size = facts.count("size");
    if ((is_board_size(size) || std::ranges::count(variant.sizes, size) > 0) && size == facts.number("size"))
      return size;
    refuse(raw.place, fmt::format("there are no puzzles of size {}", typed),
           fmt::format("use {}", fmt::join(variant.sizes, ", ")));
  }
  if (options.size) return *options.size;
  const auto misfit = [&](int size) { return std::abs(size * size - std::ssize(raw.cells)); };
  // A size that the variant lacks is kept, to be named as such.
  const int nearest = std::ranges::min(kBoardSizes, {}, misfit);
  return misfit(nearest) == 0 && variant.grids.size() == 1 ? nearest
                                                           : std::ranges::min(variant.sizes, {}, misfit);
}

void check_cell_count(const RawPuzzle& raw, const Kind& kind) {
  const std::string& cells = raw.cells;
  if (!is_ascii(cells)) {
    const std::u32string characters = decode_utf8(cells);
    const auto stray = std::ranges::find_if(characters, [](char32_t c) { return c >= 0x80; });
    refuse(raw.place,
           fmt::format("cell {} is '{}', which is no digit or blank", stray - characters.begin() + 1,
                       encode_utf8({&*stray, 1})),
           "use a dot for a blank");
  }
  const int expected = cell_count_of(kind);
  if (std::ssize(cells) == expected) return;
  std::string cure = "look for a cell too many";
  if (is_cell_count(cells.size())) {
    cure = fmt::format("check the size and the variant, which are given as {0}×{0} {1}", kind.size,
                       kind.variant->name);
  } else if (std::ssize(cells) > expected + 2) {
    cure = "look for cells too many, or for the missing rest of a larger puzzle";
  } else if (std::ssize(cells) < expected) {
    const bool is_number =
        cells.find_first_not_of("0123456789") == std::string::npos && !cells.starts_with('0');
    cure = is_number ? "look for a missing cell; a spreadsheet drops leading zeros unless the column is text"
                     : "look for a missing cell; a blank needs a dot or a 0";
  }
  refuse(raw.place, fmt::format("this puzzle has {}, not {}", counted(std::ssize(cells), "cell"), expected),
         cure);
}

/// A grade counts only if it is whole.
std::optional<logic::Grade> claimed_grade(const Facts& facts) {
  const auto level = facts.word<logic::Level>("difficulty");
  const auto tier = facts.word<logic::Tier>("tier");
  const auto technique = rules::technique_named(lower_case(facts.text("technique")));
  const auto rating = facts.number("rating");
  const auto minutes = facts.number("minutes");
  if (!level || !tier || !technique || !rating || !minutes) return std::nullopt;
  return logic::Grade{*level, *tier, {static_cast<int>(std::lround(*rating * 10))}, *technique, *minutes};
}

void add_claims(Record& record, const Facts& facts) {
  const std::string solution = facts.text("solution");
  const auto is_digit = [&](char c) { return value_of(c) > 0 && value_of(c) <= record.puzzle.kind().size; };
  if (solution.size() == record.puzzle.givens.size() && std::ranges::all_of(solution, is_digit)) {
    record.solution = from_line(solution);
  }
  record.status = facts.word<solve::Status>("status");
  record.grade = claimed_grade(facts);
  record.listing = {.number = facts.count("number"),
                    // In other programs' files, it is when the puzzle was made or saved.
                    .date = facts.count("generator") > 0 ? parse_iso_date(facts.text("date")) : std::nullopt,
                    .volume = facts.count("volume"),
                    .section = facts.count("section"),
                    .section_title = facts.text("section_title"),
                    .week = facts.count("generator") > 0 ? facts.count("week") : 0,
                    .label = facts.word<logic::Level>("label"),
                    .page = facts.count("page"),
                    .solution_page = facts.count("solution_page"),
                    .sheet = facts.count("sheet"),
                    .pupil = facts.text("pupil"),
                    .language = facts.count("sheet") > 0 ? facts.text("language") : "",
                    .level_hidden = lower_case(facts.text("level_hidden")) == "true",
                    .word = composed(facts.text("word")),
                    .word_line = facts.text("word_line"),
                    .seed = facts.text("seed"),
                    .generator = facts.count("generator")};
}

}  // namespace

void refuse(const Place& place, std::string cause, std::string cure) {
  throw Error(Failure::BadInput, place, std::move(cause), std::move(cure));
}

bool is_board_size(std::size_t size) {
  return std::ranges::any_of(kBoardSizes, [&](int known) { return std::cmp_equal(known, size); });
}

bool is_cell_count(std::size_t count) {
  return std::ranges::any_of(kBoardSizes, [&](int size) { return std::cmp_equal(size * size, count); }) ||
         board_of_grids(static_cast<std::ptrdiff_t>(count), 0) != nullptr ||
         board_in_square(count) != nullptr;
}

Found interpret(RawPuzzle raw, const ReadOptions& options) {
  const Facts facts(raw);
  const Place& place = raw.place;
  if (facts.count("format") > kRecordFormat) {
    refuse(place, fmt::format("this record has format {}, from a later release", facts.text("format")),
           "read it with a newer gridpress");
  }
  drop_gaps(raw);
  // Among other blanks, a question mark is a digit that someone could not read.
  if (raw.cells.find_first_of(".0") == std::string::npos) std::ranges::replace(raw.cells, '?', '.');
  const std::optional<Boxes> stated_boxes = facts.checked_word<Boxes>("boxes");
  Kind kind;
  kind.variant = &variant_of(raw, options);
  kind.size = size_of(raw, *kind.variant, options);
  kind.boxes = stated_boxes.value_or(options.boxes.value_or(Boxes::Wide));
  check_cell_count(raw, kind);

  Found found;
  Puzzle& puzzle = found.record.puzzle;
  StatedGeometry stated{kind, facts.text("regions"), read_cages(facts.text("cages"), place)};
  if (records_have(*kind.variant, "constraints")) {
    stated.constraints = read_constraints(facts.text("constraints"), place);
  } else if (raw.facts.contains("constraints")) {
    refuse_lost_constraints(facts.text("constraints"), *kind.variant, place);
  }
  puzzle.geometry = checked_geometry(stated, place);
  const bool is_record = !facts.text("format").empty();
  found.alphabet =
      options.alphabet && !is_record ? *options.alphabet : find_alphabet(raw.cells, kind.size, place);
  puzzle.givens = to_digits(raw.cells, *puzzle.geometry, found.alphabet, place);
  const BoxShape box = box_shape(kind);
  found.boxes_open =
      !stated_boxes && !options.boxes && box.rows != box.columns && kind.variant->blocks == Blocks::Boxes;
  if (!raw.facts.empty()) add_claims(found.record, facts);
  if (is_record)
    found.record.listing.questions = read_questions(facts.text("questions"), puzzle.givens, place);
  found.unread_fields = unread_fields(raw, *kind.variant);
  found.place = std::move(raw.place);
  return found;
}

}  // namespace gridpress::formats
