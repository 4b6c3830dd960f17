#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "config/catalogue_reader.h"
#include "explain/describe.h"
#include "grid/boards.h"
#include "logic/grading/ladder.h"
#include "rules/variants.h"

namespace gridpress::testing {

/// A position on a 9×9 board with a few marks.
class Sketch {
 public:
  struct Marked {
    std::string_view rule;
    std::vector<Cell> cells;
  };

  Sketch(std::string_view variant, const std::vector<Marked>& marks, const std::map<Cell, Digit>& givens = {})
      : board_(puzzle_of(*rules::variant_named(variant), marks, givens)) {}

  Sketch& keep(Cell cell, std::string_view digits) {
    for (const Digit digit : board_.candidates(cell)) {
      if (digits.find(digit_char(digit)) == std::string_view::npos) board_.eliminate({cell, digit});
    }
    return *this;
  }

  /// Leaves the digit only those places in the first box.
  Sketch& confine(Digit digit, const std::vector<Cell>& places) {
    for (const Cell cell : board_.geometry().house(0).cells) {
      if (std::ranges::count(places, cell) == 0) board_.eliminate({cell, digit});
    }
    return *this;
  }

  /// The steps of one row of the ladder, in words.
  std::vector<std::string> told(std::string_view technique, int rating) const {
    const explain::Wording wording(*config::bundled_catalogue("en"), board_.geometry());
    std::vector<std::string> texts;
    for (const logic::Rung& rung : logic::ladder(board_.geometry().kind())) {
      if (name_of(rung.technique) != technique || rung.ratings.low.tenths != rating) continue;
      for (const logic::Step& step : rung.find(board_))
        texts.push_back(explain::describe(wording, board_, step));
      return texts;
    }
    return {"no such row"};
  }

 private:
  static Puzzle puzzle_of(const Variant& variant, const std::vector<Marked>& marks,
                          const std::map<Cell, Digit>& givens) {
    GeometryData data{{.variant = &variant}};
    for (const auto& [rule, cells] : marks)
      data.constraints.push_back({*std::ranges::find(variant.rules, rule, &Rule::name), 0, cells});
    Puzzle puzzle{geometry_of(data), Digits(81)};
    for (const auto& [cell, digit] : givens) puzzle.givens[cell] = digit;
    return puzzle;
  }

  logic::Board board_;
};

inline auto has_step(const std::string& text) { return ::testing::Contains(::testing::HasSubstr(text)); }

}  // namespace gridpress::testing
