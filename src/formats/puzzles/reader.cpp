#include "formats/puzzles/reader.h"

#include <algorithm>
#include <deque>
#include <istream>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "formats/csv.h"
#include "formats/puzzles/answers.h"
#include "formats/puzzles/apps/apps.h"
#include "formats/puzzles/apps/opensudoku.h"
#include "formats/puzzles/cells.h"
#include "formats/puzzles/line_shape.h"
#include "formats/puzzles/lookahead.h"
#include "formats/puzzles/rows.h"
#include "formats/puzzles/table.h"
#include "formats/puzzles/titles.h"
#include "formats/record/documents.h"
#include "formats/record/raw_puzzle.h"
#include "formats/record/tags.h"
#include "rules/variants.h"

namespace gridpress::formats {
namespace {

constexpr std::size_t kLongestRun = 1000;

/// How many of the cells hold 1 to 4, and how many more than that.
std::pair<int, int> low_and_high(std::string_view cells) {
  const auto count = [&](int from, int to) {
    return static_cast<int>(
        std::ranges::count_if(cells, [&](char c) { return value_of(c) >= from && value_of(c) <= to; }));
  };
  return {count(1, 4), count(5, kMaxSize)};
}

/// "<?xml", "<!DOCTYPE", "<opensudoku" or "<html", but not a title such as "<Easy>".
bool starts_markup(std::string_view text) {
  return text.starts_with('<') && text.find_first_of("?!oOhH") == 1;
}

/// A short cut for the lines of large files: reading is the one part that threads cannot share.
bool is_bare_puzzle(std::string_view text) {
  const auto is_bare_cell = [](char c) { return c >= '.' && c <= '9' && c != '/'; };
  return text.size() > kMaxSize && is_cell_count(text.size()) &&
         std::ranges::count_if(text, is_bare_cell) == std::ssize(text);
}

}  // namespace

/// Hands each line to the part that knows its format, and queues what they make of it.
class Reader::Parser {
 public:
  Parser(std::istream& bytes, const std::string& name, ReadOptions options)
      : lines_(bytes, name), options_(options) {}

  std::optional<Reading> next() {
    while (ready_.empty() && !has_ended_) {
      if (std::optional<RawPuzzle> game = xml_ ? xml_->next() : std::nullopt) {
        accept(std::move(*game));
      } else if (std::optional<Place> line = lines_.take()) {
        attempt([&] { read_line(*line); });
      } else {
        finish();
      }
    }
    if (ready_.empty()) return std::nullopt;
    std::optional<Reading> reading = std::move(ready_.front());
    ready_.pop_front();
    return reading;
  }

 private:
  LineShape shape(std::string_view text) const {
    return shape_of(text, options_.alphabet == Alphabet::Letters);
  }

  void report(Diagnostic diagnostic) {
    has_result_ = has_result_ || diagnostic.severity == Severity::Error;
    ready_.emplace_back(std::move(diagnostic));
  }

  void attempt(auto read) {
    try {
      read();
    } catch (const Error& error) {
      for (const Diagnostic& diagnostic : error.diagnostics()) report(diagnostic);
    }
  }

  void accept(RawPuzzle raw) {
    has_result_ = true;
    raw.facts.merge(tags_);
    tags_.clear();
    std::string& excerpt = raw.place.text;
    excerpt.resize(std::min(excerpt.size(), kLongestExcerpt));
    const bool is_own = raw.facts.contains("format");
    attempt([&] {
      Found found = interpret(std::move(raw), options_);
      for (const std::string& name : found.unread_fields) {
        report_once({found.place,
                     "the field \"" + name + "\" is not read, so a rule that it states is not applied",
                     "if it states no rule, there is nothing to do", Severity::Warning});
      }
      if (is_own || !is_answer(found)) ready_.emplace_back(std::move(found));
    });
  }

  bool is_answer(const Found& found) {
    const Answers::Verdict verdict = answers_.judge(found.record.puzzle.givens);
    if (verdict == Answers::Verdict::Answer) {
      report_once({found.place,
                   "full grids that solve an earlier puzzle are taken as answers, and passed over", "",
                   Severity::Note});
    } else if (verdict == Answers::Verdict::Progress) {
      report_once({found.place, "this puzzle is the one before it with more digits filled in",
                   "if that is a player's progress, remove it", Severity::Warning});
    }
    return verdict == Answers::Verdict::Answer;
  }

  void report_once(Diagnostic remark) {
    constexpr std::size_t kMostKinds = 100;
    if (said_.size() < kMostKinds && said_.insert(remark.cause).second) report(std::move(remark));
  }

  void read_line(Place& line) {
    const std::string_view text = trim(line.text);
    has_text_ = has_text_ || !text.empty();
    if (!has_result_ && run_.empty() && starts_markup(text)) return open_xml(line);
    if (starts_json(text)) return read_records(line);
    if (is_separator_hint(text)) return;
    if (table_ && read_table_row(line)) return;
    if (is_bare_puzzle(text)) {
      std::string cells(text);
      return accept_line({std::move(line), std::move(cells)});
    }

    std::string plain = plain_text(line.text);
    Tags tags = take_tags(plain);
    const bool has_tags = !tags.empty();
    if (has_tags) {
      end_run();
      tags_ = std::move(tags);
    }
    if (std::optional<Assembled> made = read_app_format(trim(plain), line, lines_)) {
      start_line_puzzle();
      return pass_on(std::move(*made));
    }
    LineShape shaped = shape(plain);
    const bool is_whole = shaped.type == LineShape::Type::Row && (has_tags || is_small_puzzle(shaped));
    if (is_whole) return accept_line({std::move(line), std::move(shaped.cells)});
    read_shaped(line, std::move(shaped));
  }

  void read_shaped(Place& line, LineShape shaped) {
    using Type = LineShape::Type;
    if (shaped.type == Type::Puzzles) {
      line.text.resize(std::min(line.text.size(), kLongestExcerpt));
      for (std::string& cells : shaped.puzzles) accept_line({line, std::move(cells)});
    } else if (shaped.type == Type::Rounded) {
      start_line_puzzle();
      refuse_rounded(line);
    } else if (shaped.type == Type::Text) {
      end_run();
      if (!read_header(line.text)) titles_.add(line, after_gap_);
    } else if (shaped.type == Type::Row || !run_.empty() || !shaped.cells.empty()) {
      run_.push_back({std::move(line), shaped});
      if (run_.size() >= kLongestRun) assemble(false);
    }
    after_gap_ = shaped.type == Type::Empty || shaped.type == Type::Rule;
  }

  [[noreturn]] static void refuse_rounded(const Place& line) {
    refuse(line, "a spreadsheet has rounded this puzzle to a number, and its cells are lost",
           "import the original again with that column as text");
  }

  /// Sixteen cells are a 4×4 on one line, or a row of a 16×16, which cannot repeat a digit.
  bool is_small_puzzle(const LineShape& row) {
    const auto width = std::ssize(row.cells);
    if (width < 14 || width > 17 || (row.has_fields && row.end_filled == 0)) return false;
    if (options_.size) return options_.size == 4;
    const auto [low, high] = low_and_high(row.cells);
    if (high <= 1 && (low > 4 || (follows_small_puzzle_ && run_.empty()))) return true;
    const auto is_large_row = [&](const std::string& text) {
      const LineShape other = shape(plain_text(text));
      return other.type == LineShape::Type::Row && low_and_high(other.cells).second > 1;
    };
    const auto is_row = [](const GridLine& line) { return line.shape.type == LineShape::Type::Row; };
    return high == 0 && std::ranges::none_of(run_, is_row) && !lines_.any_in_sight(is_large_row);
  }

  void start_line_puzzle() {
    end_run();
    if (auto word = titles_.before_line(has_result_)) report(std::move(*word));
  }

  void accept_line(RawPuzzle raw) {
    start_line_puzzle();
    follows_small_puzzle_ = raw.cells.size() < 20;
    after_gap_ = false;
    accept(std::move(raw));
  }

  void pass_on(Assembled made) {
    titles_.before_grid();
    follows_small_puzzle_ = false;
    if (auto* raw = std::get_if<RawPuzzle>(&made)) return accept(std::move(*raw));
    if (std::get<Diagnostic>(made).severity == Severity::Error) tags_.clear();
    report(std::get<Diagnostic>(made));
  }

  void assemble(bool is_complete) {
    // Rows of three are a grid only if their variant is known.
    ReadOptions options = options_;
    if (tags_.contains("variant")) options.variant = rules::variant_named(tags_["variant"]);
    for (Assembled& made : assemble_grids(run_, is_complete, options)) pass_on(std::move(made));
    // Rows that are held back must not gather endless empty lines.
    if (run_.size() > kLongestRun / 2) end_run();
  }

  void end_run() {
    if (!run_.empty()) assemble(true);
  }

  /// "Puzzle" is a header only if puzzles stand below it; above a grid it is a title.
  bool read_header(const std::string& text) {
    const std::optional<Table> table = Table::with_header(text);
    if (!table || !lines_.any_in_sight([&](const std::string& row) { return table->has_puzzle(row); }))
      return false;
    titles_.before_grid();
    // Under a lone heading, each line may still have its own id and comment.
    table_ = table->delimiter() == 0 ? std::nullopt : table;
    is_first_table_row_ = true;
    return true;
  }

  /// False for the lines of a table that are none of its rows: empty ones, titles and headers.
  bool read_table_row(Place& row) {
    lines_.complete(
        row, [&](const std::string& text) { return !ends_in_quotes(text, table_->delimiter()); },
        [&](const std::string& next) { return table_->has_puzzle(next); });
    const std::vector<std::string> fields = split_fields(row.text, table_->delimiter());
    const auto filled =
        std::ranges::count_if(fields, [](const std::string& field) { return !field.empty(); });
    if (filled == 0) return true;
    const std::string puzzle = table_->puzzle_in(row.text);
    const LineShape::Type type = shape(puzzle).type;
    const bool holds_cells = type != LineShape::Type::Text && type != LineShape::Type::Empty;
    if (!holds_cells && (filled == 1 || row.text.starts_with("# ") || Table::with_header(row.text)))
      return false;
    start_line_puzzle();
    if (type == LineShape::Type::Rounded) refuse_rounded(row);
    if (!holds_cells)
      refuse(row, "this row has no puzzle in the column of puzzles", "fill it in, or remove the row");
    if (std::exchange(is_first_table_row_, false) && table_->has_other_puzzles(row.text)) {
      report({row, "this table has a second column of puzzles, which is not read",
              "remove the header to read both, or put all puzzles in one column", Severity::Warning});
    }
    accept_line(table_->read(row));
    return true;
  }

  void read_records(const Place& line) {
    start_line_puzzle();
    for (RawPuzzle& raw : read_json(line, lines_)) accept_line(std::move(raw));
  }

  /// Takes all the lines that are left.
  void open_xml(const Place& first) {
    std::string xml = first.text + '\n';
    while (const std::optional<Place> line = lines_.take()) xml.append(line->text) += '\n';
    xml_.emplace(first, std::move(xml));
  }

  void finish() {
    has_ended_ = true;
    end_run();
    if (lines_.failure()) return report(*lines_.failure());
    if (auto failure = xml_ ? xml_->failure() : std::nullopt) report(std::move(*failure));
    std::optional<Diagnostic> last_text = titles_.at_end();
    if (!has_result_) {
      report({last_text ? last_text->place : Place{lines_.name()},
              has_text_ ? "this file holds no puzzle" : "this file is empty",
              "give one puzzle a line, or a grid with one row a line, with a dot or a 0 for each blank"});
    } else if (last_text) {
      report(std::move(*last_text));
    }
  }

  Lookahead lines_;
  ReadOptions options_;
  std::deque<Reading> ready_;

  std::vector<GridLine> run_;  ///< The rows since the last title.
  Tags tags_;                  ///< For the next puzzle.
  Titles titles_;
  Answers answers_;
  std::set<std::string> said_;
  std::optional<Table> table_;
  std::optional<OpenSudokuReader> xml_;

  bool has_text_ = false;
  bool has_result_ = false;  ///< A puzzle or an error.
  bool has_ended_ = false;
  bool after_gap_ = false;
  bool is_first_table_row_ = false;
  bool follows_small_puzzle_ = false;
};

Reader::Reader(const InputFile& file, ReadOptions options)
    : opened_(file.open()), parser_(std::make_unique<Parser>(*opened_, file.name(), options)) {}

Reader::Reader(std::istream& bytes, const std::string& name, ReadOptions options)
    : parser_(std::make_unique<Parser>(bytes, name, options)) {}

Reader::~Reader() = default;

std::optional<Reading> Reader::next() { return parser_->next(); }

}  // namespace gridpress::formats
