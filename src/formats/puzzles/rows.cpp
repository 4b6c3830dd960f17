#include "formats/puzzles/rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <span>
#include <string>
#include <utility>

#include "base/strings.h"
#include "formats/puzzles/cells.h"
#include "formats/puzzles/sheet.h"

namespace gridpress::formats {
namespace {

/// Enough to see the largest grid and what follows it.
constexpr int kRowsHeldBack = 2 * kMaxSize;
constexpr std::array kSamuraiWidths{18, 18, 18, 18, 18, 18, 21, 21, 21, 9, 9,
                                    9,  21, 21, 21, 18, 18, 18, 18, 18, 18};

/// Rules that use the rows' own blank mark, and are as wide, are rows without a given.
std::vector<Row> rows_among(std::span<const GridLine> lines) {
  std::map<std::string, std::size_t> width_with;
  for (const GridLine& line : lines) {
    if (line.shape.type == LineShape::Type::Row) width_with[line.shape.blank_marks] = line.shape.cells.size();
  }
  std::vector<Row> rows;
  bool after_gap = true;
  for (const GridLine& line : lines) {
    const LineShape& shape = line.shape;
    const auto width = width_with.find(shape.blank_marks);
    const bool is_row =
        shape.type == LineShape::Type::Row ||
        (!shape.blank_marks.empty() && width != width_with.end() && width->second == shape.cells.size());
    if (is_row) rows.push_back({&line, shape.cells, after_gap});
    after_gap = !is_row;
  }
  return rows;
}

/// The width that most of the first rows have. One that no board has counts for less.
int usual_width(std::span<const Row> rows) {
  std::map<int, int> votes;
  for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 4); ++i) {
    const std::size_t width = rows[i].cells.size();
    votes[static_cast<int>(width)] += is_board_size(width) ? 3 : 2;
  }
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

bool has_width(const Row& row, int width) { return std::ssize(row.cells) == width; }

bool starts_with_grid(std::span<const Row> rows, std::span<const int> widths) {
  return rows.size() >= widths.size() && std::ranges::equal(rows.first(widths.size()), widths, has_width);
}

bool ends_at_other_width(std::span<const Row> rows, std::span<const int> widths) {
  return starts_with_grid(rows, widths) && rows.size() > widths.size() &&
         !has_width(rows[widths.size()], widths.front());
}

class GridAssembler {
 public:
  GridAssembler(std::vector<Row> rows, bool is_complete, const ReadOptions& options)
      : rows_(std::move(rows)), rest_(rows_), is_complete_(is_complete), options_(options) {}

  std::vector<Assembled> run() {
    while (std::ssize(rest_) > (is_complete_ ? 0 : kRowsHeldBack)) take_grid();
    return std::move(made_);
  }

  /// Null if all rows are used.
  const GridLine* first_unused() const { return rest_.empty() ? nullptr : rest_.front().line; }

 private:
  void take_grid() {
    const int width = usual_width(rest_);
    // A samurai comes with or without the cells between its grids.
    const bool has_gaps = width == kSamuraiWidths[6];
    const int size = has_gaps ? width : options_.size.value_or(width);
    const bool is_samurai = width == kSamuraiWidths.front();
    const std::vector<int> widths = is_samurai
                                        ? std::vector<int>(kSamuraiWidths.begin(), kSamuraiWidths.end())
                                        : std::vector<int>(std::max(size, 1), size);
    if (take_title(widths)) return;
    const int height = static_cast<int>(widths.size());
    const int count = ends_at_other_width(rest_, widths) ? height : rows_of_next_grid(height);
    const std::span<const Row> rows = rest_.first(count);
    rest_ = rest_.subspan(count);
    const bool suits_variant = options_.variant != nullptr && size == options_.variant->sizes.front();
    if (count == height && (is_samurai || has_gaps || is_board_size(size) || suits_variant)) {
      join(rows, widths);
    } else {
      report_misfit(rows, options_.size ? size : width, height);
    }
  }

  /// A number or a date above a grid reads like one more row.
  bool take_title(std::span<const int> widths) {
    const Row& first = rest_.front();
    if (has_width(first, widths.front()) || !starts_with_grid(rest_.subspan(1), widths)) return false;
    const bool is_far_off = std::abs(std::ssize(first.cells) - widths.front()) > 2;
    const std::size_t after = widths.size() + 1;
    const bool grid_ends =
        after == rest_.size() || rest_[after].after_gap || !has_width(rest_[after], widths.front());
    if (!is_far_off && !grid_ends) return false;
    made_.emplace_back(Diagnostic{first.line->place, "this line is taken as a title, not as a row",
                                  "start it with # to say so", Severity::Note});
    rest_ = rest_.subspan(1);
    return true;
  }

  /// The grid's height if gaps and rules bear that out; otherwise all the rows that are in doubt.
  int rows_of_next_grid(int height) const {
    const int available = static_cast<int>(rest_.size());
    const auto gap_after = [&](int start) {
      int end = start + 1;
      while (end < available && !rest_[end].after_gap) ++end;
      return end;
    };
    for (int start = 0; start < available; start = gap_after(start)) {
      const int end = gap_after(start);
      if (end % height == 0 || (end == available && !is_complete_)) return height;
      // Whole grids after a gap must not lend rows to a short one before it.
      if (start > 0 && (end - start) % height == 0) return start;
      // The grid is a row or so off: it ends at the gap nearest to where it should.
      if (end > height && available % height != 0)
        return start > 0 && height - start <= end - height ? start : end;
    }
    return available;
  }

  void join(std::span<const Row> rows, std::span<const int> widths) {
    RawPuzzle raw{rows.front().line->place};
    bool is_whole = true;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string& cells = rows[i].cells;
      raw.cells += cells;
      if (std::ssize(cells) == widths[i]) continue;
      is_whole = false;
      report_row(rows[i], widths[i]);
    }
    if (is_whole) made_.emplace_back(std::move(raw));
  }

  void report_row(const Row& row, int width) {
    const bool has_stray = !std::ranges::all_of(row.cells, is_plain_cell);
    made_.emplace_back(Diagnostic{
        row.line->place,
        has_stray ? "this row has a character that is no digit or blank"
                  : fmt::format("this row has {}, not {}", counted(std::ssize(row.cells), "cell"), width),
        "give each cell a digit, or a dot if it is blank"});
  }

  void report_misfit(std::span<const Row> rows, int width, int height) {
    const Place& first = rows.front().line->place;
    const int cells = static_cast<int>(rows.front().cells.size());
    if (rows.size() == 1) {
      made_.emplace_back(
          Diagnostic{first,
                     fmt::format("this line has {}: too few for a puzzle, and no grid goes on below it",
                                 counted(cells, "cell")),
                     "complete the puzzle, or start the line with # if it is a comment"});
      return;
    }
    const std::string lines = fmt::format("lines {} to {}", first.line, rows.back().line->place.line);
    if (!is_board_size(width) && width == height) {
      made_.emplace_back(Diagnostic{
          first, fmt::format("{} have rows of {}, which no puzzle has", lines, counted(width, "cell")),
          "give each blank a dot, and leave out any row numbers"});
      return;
    }
    made_.emplace_back(
        Diagnostic{first,
                   fmt::format("{} hold {}, but a grid {} wide has {}", lines,
                               counted(std::ssize(rows), "row"), counted(width, "cell"), height),
                   "look for a missing or doubled row; start a heading with #"});
  }

  std::vector<Row> rows_;
  std::span<const Row> rest_;
  bool is_complete_;
  const ReadOptions& options_;
  std::vector<Assembled> made_;
};

}  // namespace

std::vector<Assembled> assemble_grids(std::vector<GridLine>& lines, bool is_complete,
                                      const ReadOptions& options) {
  std::vector<Row> rows = rows_among(lines);
  try {
    fit_sheet(rows, is_complete, options.size);
  } catch (const Error& error) {
    Diagnostic doubt = error.diagnostics().front();
    doubt.cause +=
        fmt::format(", so lines {} to {} are not read", lines.front().place.line, lines.back().place.line);
    lines.clear();
    return {doubt};
  }
  GridAssembler assembler(std::move(rows), is_complete, options);
  std::vector<Assembled> made = assembler.run();
  const GridLine* unused = assembler.first_unused();
  lines.erase(lines.begin(), unused == nullptr ? lines.end() : lines.begin() + (unused - lines.data()));
  return made;
}

}  // namespace gridpress::formats
