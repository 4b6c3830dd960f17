#include "formats/puzzles/text_grid.h"

#include <fmt/format.h>

#include <array>
#include <string_view>
#include <vector>

namespace gridpress::formats {
namespace {

/// Indexed by the strokes that leave a point: 1 up, 2 down, 4 left, 8 right.
using Joints = std::array<std::string_view, 16>;
constexpr Joints kAsciiJoints{" ", "|", "|", "|", "-", "+", "+", "+", "-", "+", "+", "+", "-", "+", "+", "+"};
constexpr Joints kDrawnJoints{" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
constexpr int kUpright = 1 | 2;
constexpr int kAcross = 4 | 8;

class TextGridWriter {
 public:
  TextGridWriter(const Geometry& geometry, TextGridStyle style)
      : geometry_(geometry),
        style_(style),
        span_(geometry.span()),
        joints_(style.ascii ? kAsciiJoints : kDrawnJoints),
        blocks_((span_ + 2) * (span_ + 2), -1),
        ruled_rows_(span_ + 1),
        ruled_columns_(span_ + 1) {
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
      const Position position = geometry.position(cell);
      blocks_[index(position.row, position.column)] = geometry.block_of(cell).value_or(0);
    }
    for (int row = 0; row <= span_; ++row) {
      for (int column = 0; column <= span_; ++column) {
        if (edge_above(row, column)) ruled_rows_[row] = true;
        if (edge_before(row, column)) ruled_columns_[column] = true;
      }
    }
  }

  std::string write(std::span<const std::string> cells) {
    if (style_.numbered) write_column_numbers();
    for (int row = 0; row <= span_; ++row) {
      if (ruled_rows_[row]) write_rule(row);
      if (row < span_) write_row(row, cells);
    }
    return text_;
  }

 private:
  /// The blocks have a margin of one cell all round.
  int index(int row, int column) const { return (row + 1) * (span_ + 2) + column + 1; }
  int block(int row, int column) const { return blocks_[index(row, column)]; }
  bool edge_above(int row, int column) const { return block(row, column) != block(row - 1, column); }
  bool edge_before(int row, int column) const { return block(row, column) != block(row, column - 1); }

  void repeat(int strokes, int count) {
    for (int i = 0; i < count; ++i) text_ += joints_[strokes];
  }

  /// `joint` and `across` give the strokes before and in a column; `cell` writes its middle.
  void write_line(int number, auto joint, auto across, auto cell) {
    if (style_.numbered) text_ += number > 0 ? fmt::format("{:>2} ", number) : "   ";
    for (int column = 0; column <= span_; ++column) {
      if (ruled_columns_[column]) repeat(joint(column), 1);
      if (column == span_) break;
      if (ruled_columns_[column]) repeat(across(column), style_.gap);
      cell(column);
      repeat(across(column), style_.gap);
    }
    text_.erase(text_.find_last_not_of(' ') + 1) += '\n';
  }

  void write_column_numbers() {
    const auto none = [](int) { return 0; };
    write_line(0, none, none, [&](int column) {
      const std::string number = fmt::format("{:^{}}", column + 1, style_.cell_width);
      text_ += number.substr(number.size() - style_.cell_width);
    });
  }

  void write_rule(int row) {
    const auto joint = [&](int column) {
      return (edge_before(row - 1, column) ? 1 : 0) | (edge_before(row, column) ? 2 : 0) |
             (edge_above(row, column - 1) ? 4 : 0) | (edge_above(row, column) ? 8 : 0);
    };
    const auto across = [&](int column) { return edge_above(row, column) ? kAcross : 0; };
    write_line(0, joint, across, [&](int column) { repeat(across(column), style_.cell_width); });
  }

  void write_row(int row, std::span<const std::string> cells) {
    write_line(
        row + 1, [&](int column) { return edge_before(row, column) ? kUpright : 0; }, [](int) { return 0; },
        [&](int column) {
          if (const auto cell = geometry_.cell_at({row, column})) {
            text_ += cells[*cell];
          } else {
            repeat(0, style_.cell_width);
          }
        });
  }

  const Geometry& geometry_;
  TextGridStyle style_;
  int span_;
  const Joints& joints_;
  std::vector<int> blocks_;
  std::vector<bool> ruled_rows_;
  std::vector<bool> ruled_columns_;
  std::string text_;
};

}  // namespace

std::string text_grid(const Geometry& geometry, std::span<const std::string> cells, TextGridStyle style) {
  return TextGridWriter(geometry, style).write(cells);
}

std::string text_grid(const Geometry& geometry, const Digits& digits, TextGridStyle style) {
  std::vector<std::string> cells;
  cells.reserve(digits.size());
  for (const Digit digit : digits) cells.emplace_back(1, digit_char(digit));
  return text_grid(geometry, cells, style);
}

}  // namespace gridpress::formats
