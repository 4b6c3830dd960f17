#include "support/naive_solver.h"

#include <algorithm>
#include <bit>
#include <map>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "support/naive_rules.h"

namespace gridpress::testing {
namespace {

constexpr std::string_view kNaiveDigits = "123456789ABCDEFGHIJKLMNOP";

using Group = std::vector<int>;
/// For each cell, a bit for each digit that it may still hold.
using Options = std::vector<unsigned>;

/// The cells of the board by row and column, numbered in row order.
using NaiveBoard = std::map<std::pair<int, int>, int>;

std::vector<std::pair<int, int>> grid_corners(const NaivePuzzle& puzzle) {
  if (puzzle.variant == "samurai") return {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};
  return {{0, 0}};
}

NaiveBoard board_of(const NaivePuzzle& puzzle) {
  NaiveBoard board;
  const int n = puzzle.size;
  for (const auto& [top, left] : grid_corners(puzzle)) {
    for (int i = 0; i < n * n; ++i) board[{top + i / n, left + i % n}];
  }
  int number = 0;
  for (auto& entry : board) entry.second = number++;
  if (number != std::ssize(puzzle.line)) throw std::invalid_argument("the line does not fit the board");
  return board;
}

/// The groups that hold each digit once.
std::vector<Group> units_of(const NaivePuzzle& puzzle) {
  const int n = puzzle.size;
  const std::map<int, int> short_side{{4, 2}, {6, 2}, {8, 2}, {9, 3}, {10, 2}, {12, 3}, {16, 4}, {25, 5}};
  // Without boxes, the rows stand in for them.
  const bool has_boxes = !puzzle.is("jigsaw") && !puzzle.is("calcudoku") && !puzzle.is("futoshiki");
  const int side = has_boxes ? short_side.at(n) : 1;
  const int height = puzzle.boxes == "tall" ? n / side : side;
  const NaiveBoard board = board_of(puzzle);
  std::vector<Group> units;
  for (const auto& [top, left] : grid_corners(puzzle)) {
    std::map<std::pair<char, int>, Group> named;
    for (int i = 0; i < n * n; ++i) {
      const int r = i / n;
      const int c = i % n;
      const int cell = board.at({top + r, left + c});
      named[{'r', r}].push_back(cell);
      named[{'c', c}].push_back(cell);
      const int block = puzzle.is("jigsaw") ? puzzle.regions.at(i) : r / height * n + c / (n / height);
      named[{'b', block}].push_back(cell);
      if (puzzle.is("x") && r == c) named[{'d', 0}].push_back(cell);
      if (puzzle.is("x") && r + c == n - 1) named[{'d', 1}].push_back(cell);
      if (puzzle.is("windoku") && r % 4 != 0 && c % 4 != 0) named[{'w', r / 4 * 2 + c / 4}].push_back(cell);
    }
    for (const auto& entry : named) units.push_back(entry.second);
  }
  return units;
}

class NaiveSearch {
 public:
  NaiveSearch(const NaivePuzzle& puzzle, int limit)
      : all_((1U << puzzle.size) - 1), limit_(limit), failures_(puzzle.line.size(), 1) {
    for (const NaiveCage& cage : puzzle.cages) add_sum(cage);
    for (const Group& unit : units_of(puzzle)) {
      rules_.push_back({unit, {all_}});
      add_rest_of_unit(unit, puzzle);
    }
    for (NaiveTable& table : naive_tables(puzzle)) rules_.push_back({table.cells, {}, std::move(table.rows)});
    rules_at_.resize(puzzle.line.size());
    for (int rule = 0; rule < std::ssize(rules_); ++rule) {
      for (const int cell : rules_[rule].cells) rules_at_[cell].push_back(rule);
    }
    Options options;
    for (const char c : puzzle.line)
      options.push_back(c == '.' ? all_ : all_ & 1ULL << kNaiveDigits.find(c) % 64);
    search(options, std::vector<char>(rules_.size(), 1));
  }

  const std::vector<std::string>& solutions() const { return solutions_; }

 private:
  /// The cells hold, in some order, exactly the digits of one of the sets; or else, in order, one of the
  /// rows.
  struct Rule {
    Group cells;
    std::vector<unsigned> sets;
    std::vector<std::vector<int>> rows{};
  };

  void add_sum(const NaiveCage& cage) {
    Rule& rule = rules_.emplace_back(Rule{cage.cells, {}});
    for (unsigned set = 0; set <= all_; ++set) {
      if (std::popcount(set) != std::ssize(cage.cells)) continue;
      int sum = 0;
      for (unsigned rest = set; rest != 0; rest &= rest - 1) sum += std::countr_zero(rest) + 1;
      if (sum == cage.sum) rule.sets.push_back(set);
    }
  }

  /// What the cages inside a unit leave over has a known sum too. Without this, killers take minutes.
  void add_rest_of_unit(const Group& unit, const NaivePuzzle& puzzle) {
    NaiveCage rest{puzzle.size * (puzzle.size + 1) / 2, unit};
    for (const NaiveCage& cage : puzzle.cages) {
      const auto is_inside = [&](int cell) { return std::ranges::count(unit, cell) > 0; };
      if (!std::ranges::all_of(cage.cells, is_inside)) continue;
      rest.sum -= cage.sum;
      for (const int cell : cage.cells) std::erase(rest.cells, cell);
    }
    if (rest.cells.size() < unit.size()) add_sum(rest);
  }

  bool apply_rows(const Rule& rule, Options& options, std::vector<char>& due) const {
    std::vector<unsigned> used(rule.cells.size());
    for (const std::vector<int>& row : rule.rows) {
      bool fits = true;
      for (std::size_t i = 0; fits && i < row.size(); ++i)
        fits = (options[rule.cells[i]] >> (row[i] - 1) & 1) != 0;
      for (std::size_t i = 0; fits && i < row.size(); ++i) used[i] |= 1U << (row[i] - 1);
    }
    for (std::size_t i = 0; i < used.size(); ++i) {
      if (used[i] == 0) return false;
      if (std::exchange(options[rule.cells[i]], used[i]) != used[i]) mark(rule.cells[i], due);
    }
    return true;
  }

  /// Strikes out what one rule forbids, and marks the rules of the cells that changed as due.
  bool apply(const Rule& rule, Options& options, std::vector<char>& due) const {
    if (rule.sets.empty()) return apply_rows(rule, options, due);
    unsigned somewhere = 0;
    unsigned twice = 0;
    unsigned fixed = 0;
    for (const int cell : rule.cells) {
      const unsigned option = options[cell];
      twice |= somewhere & option;
      somewhere |= option;
      if ((option & (option - 1)) != 0) continue;
      if (option == 0 || (fixed & option) != 0) return false;
      fixed |= option;
    }
    unsigned possible = 0;
    unsigned needed = ~0U;
    for (const unsigned set : rule.sets) {
      bool fits = (set & ~somewhere) == 0 && (fixed & ~set) == 0;
      for (const int cell : rule.cells) fits = fits && (options[cell] & set) != 0;
      possible |= fits ? set : 0;
      needed &= fits ? set : ~0U;
    }
    if (needed == ~0U) return false;
    for (const int cell : rule.cells) {
      const unsigned before = options[cell];
      if ((before & (before - 1)) == 0) continue;
      const unsigned only_here = before & needed & ~twice;
      if ((only_here & (only_here - 1)) != 0) return false;
      options[cell] = only_here != 0 ? only_here : before & possible & ~fixed;
      if (options[cell] != before) mark(cell, due);
    }
    return true;
  }

  void mark(int cell, std::vector<char>& due) const {
    for (const int rule : rules_at_[cell]) due[rule] = 1;
  }

  bool propagate(Options& options, std::vector<char>& due) {
    for (bool again = true; std::exchange(again, false);) {
      for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        if (std::exchange(due[rule], 0) == 0) continue;
        again = true;
        if (apply(rules_[rule], options, due)) continue;
        for (const int cell : rules_[rule].cells) ++failures_[cell];
        return false;
      }
    }
    return true;
  }

  /// An open cell with few options in a part of the board where the search often failed, or -1.
  int branching_cell(const Options& options) const {
    int best = -1;
    long best_count = 0;
    for (int cell = 0; cell < std::ssize(options); ++cell) {
      const long count = std::popcount(options[cell]);
      if (count == 1 || (best >= 0 && count * failures_[best] >= best_count * failures_[cell])) continue;
      best = cell;
      best_count = count;
    }
    return best;
  }

  void search(Options options, std::vector<char> due) {
    if (std::ssize(solutions_) >= limit_ || !propagate(options, due)) return;
    const int cell = branching_cell(options);
    if (cell < 0) {
      std::string& line = solutions_.emplace_back();
      for (const unsigned option : options) line += kNaiveDigits[std::countr_zero(option)];
      return;
    }
    mark(cell, due);
    for (unsigned rest = options[cell]; rest != 0; rest &= rest - 1) {
      options[cell] = rest & -rest;
      search(options, due);
    }
  }

  unsigned all_;
  int limit_;
  std::vector<Rule> rules_;
  std::vector<std::vector<int>> rules_at_;
  std::vector<long> failures_;
  std::vector<std::string> solutions_;
};

}  // namespace

std::vector<std::string> naive_solutions(const NaivePuzzle& puzzle, int limit) {
  return NaiveSearch(puzzle, limit).solutions();
}

}  // namespace gridpress::testing
