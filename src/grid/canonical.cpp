#include "grid/canonical.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/hash.h"
#include "grid/boards.h"
#include "grid/colouring.h"

namespace gridpress {
namespace {

bool has_disguises(const Puzzle& puzzle) { return puzzle.kind().size >= 6; }

static_assert(kMaxConstrainedCells <= 256, "a constraint's cells are packed as bytes");

/// All of a puzzle but its kind: the givens, the regions if it has any, and then each constraint.
std::string packed(const Puzzle& puzzle) {
  const GeometryData data = data_of(*puzzle.geometry);
  std::string bytes(puzzle.givens.begin(), puzzle.givens.end());
  bytes.append(data.region_of.begin(), data.region_of.end());
  for (const Constraint& constraint : data.constraints) {
    const auto value = std::bit_cast<std::array<char, sizeof(int)>>(constraint.value);
    bytes.append(value.begin(), value.end());
    bytes += static_cast<char>(index_of(*constraint.rule, data.kind));
    bytes += static_cast<char>(constraint.cells.size());
    bytes.append(constraint.cells.begin(), constraint.cells.end());
  }
  return bytes;
}

Puzzle unpacked(const Kind& kind, std::string_view bytes) {
  const auto take = [&](int count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return std::vector<std::uint8_t>(taken.begin(), taken.end());
  };
  GeometryData data{kind};
  const int cell_count = plain_geometry(kind)->cell_count();
  Digits givens = take(cell_count);
  if (kind.variant->blocks == Blocks::Regions) data.region_of = take(cell_count);
  while (!bytes.empty()) {
    int value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    const std::vector<std::uint8_t> rule_and_count = take(2);
    const std::vector<std::uint8_t> cells = take(rule_and_count[1]);
    data.constraints.push_back({kind.variant->rules[rule_and_count[0]], value, {cells.begin(), cells.end()}});
  }
  return {geometry_of(std::move(data)), std::move(givens)};
}

std::vector<Cell> cells_by_colour(const Colours& colours) {
  std::vector<Cell> cells(colours.size());
  std::iota(cells.begin(), cells.end(), Cell{0});
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return colours[cell]; });
  return cells;
}

int colour_count(Colours colours) {
  std::ranges::sort(colours);
  return static_cast<int>(std::unique(colours.begin(), colours.end()) - colours.begin());
}

/// A puzzle with its cells renumbered in the order of their colours and its digits in the order of
/// their first use: one row for the givens, and a row of cells for each house, peer pair and constraint.
std::vector<std::vector<int>> normal_form(const Puzzle& puzzle, const Colours& colours) {
  const Geometry& geometry = *puzzle.geometry;
  std::vector<int> number_of(colours.size());
  std::vector<int> givens;
  std::array<int, kMaxSize + 1> label{};
  int labels = 0;
  for (const Cell cell : cells_by_colour(colours)) {
    const Digit digit = puzzle.givens[cell];
    if (digit != kBlank && label[digit] == 0) label[digit] = geometry.allows_relabelling() ? ++labels : digit;
    number_of[cell] = static_cast<int>(givens.size());
    givens.push_back(label[digit]);
  }
  std::vector<std::vector<int>> form;
  const auto add = [&](std::span<const Cell> cells, bool is_unordered, int rule, int value) {
    std::vector<int>& row = form.emplace_back();
    for (const Cell cell : cells) row.push_back(number_of[cell]);
    if (is_unordered) std::ranges::sort(row);
    row.insert(row.end(), {rule, value});
  };
  constexpr int kNoRule = -1;
  for (const House& house : geometry.houses()) add(house.cells, true, kNoRule, 0);
  for (const std::span<const Cell> pair : geometry.peer_pairs()) add(pair, true, kNoRule, 0);
  for (const auto& [rule, value, cells] : geometry.constraints()) {
    add(cells, rule->traits().cells_are_unordered, index_of(*rule, puzzle.kind()), value);
  }
  std::ranges::sort(form);
  form.push_back(std::move(givens));
  return form;
}

/// Looks for a one-to-one map of cells that turns one puzzle into the other. Colours say which cells
/// can match; where several can, one pair is tried and given a colour of its own.
class Matcher {
 public:
  Matcher(const Puzzle& a, const Puzzle& b) : a_(a), b_(b) {}

  bool match(Colours of_a, Colours of_b) {
    if (--trials_left_ < 0) return true;
    int count = 0;
    for (int before = -1; count != before;) {
      refine(a_, of_a);
      refine(b_, of_b);
      if (blend(of_a) != blend(of_b)) return false;
      before = std::exchange(count, colour_count(of_a));
    }
    if (count == std::ssize(of_a)) return normal_form(a_, of_a) == normal_form(b_, of_b);

    const std::vector<Cell> cells = cells_by_colour(of_a);
    const Cell chosen = *std::ranges::adjacent_find(cells, {}, [&](Cell cell) { return of_a[cell]; });
    const std::uint64_t colour = of_a[chosen]++;
    for (std::uint64_t& partner : of_b) {
      if (partner != colour) continue;
      ++partner;
      if (match(of_a, of_b)) return true;
      --partner;
    }
    return false;
  }

 private:
  const Puzzle& a_;
  const Puzzle& b_;
  /// Ordinary puzzles take one trial, and complete grids with much symmetry some hundreds.
  int trials_left_ = 20'000;
};

}  // namespace

std::uint64_t fingerprint(const Puzzle& puzzle) {
  if (!has_disguises(puzzle)) return hash_text(packed(puzzle));
  constexpr int kRounds = 3;
  Colours colours = first_colours(puzzle);
  for (int round = 0; round < kRounds; ++round) refine(puzzle, colours);
  return blend(colours);
}

bool same_puzzle(const Puzzle& a, const Puzzle& b) {
  if (a.kind().size != b.kind().size || a.givens.size() != b.givens.size()) return false;
  if (a.kind().variant->rules != b.kind().variant->rules) return false;
  if (!has_disguises(a)) return a.kind() == b.kind() && packed(a) == packed(b);
  return Matcher(a, b).match(first_colours(a), first_colours(b));
}

bool PuzzleSet::insert(const Puzzle& puzzle, std::uint64_t print) {
  std::string bytes = packed(puzzle);
  const auto [first, last] = packed_.equal_range(print);
  const auto is_same = [&](const auto& entry) {
    const Entry& old = entry.second;
    return (old.kind == puzzle.kind() && old.bytes == bytes) ||
           same_puzzle(unpacked(old.kind, old.bytes), puzzle);
  };
  if (std::any_of(first, last, is_same)) return false;
  packed_.emplace(print, Entry{puzzle.kind(), std::move(bytes)});
  return true;
}

}  // namespace gridpress
