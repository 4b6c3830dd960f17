#include "app/puzzles/verdict.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "base/strings.h"
#include "grid/boards.h"
#include "solve/solver.h"

namespace gridpress::app {
namespace {

constexpr std::size_t kMostCellsNamed = 24;
constexpr std::size_t kMostClashesNamed = 4;

std::string first_few(std::vector<std::string> names, std::size_t most, std::string_view joint) {
  if (names.size() > most + 1) {
    names[most] = fmt::format("{} more", names.size() - most);
    names.resize(most + 1);
  }
  return listed(names, joint);
}

/// "8 stands in both r1c1 and r1c2"
std::vector<std::string> clashes_in_words(const Puzzle& puzzle) {
  std::vector<std::string> words;
  for (const auto& [first, second] : clashes_in(puzzle)) {
    words.push_back(fmt::format("{} stands in both {} and {}", digit_char(puzzle.givens[first]),
                                puzzle.geometry->cell_name(first), puzzle.geometry->cell_name(second)));
  }
  return words;
}

std::string how_to_mend(const Puzzle& puzzle) {
  const Geometry& geometry = *puzzle.geometry;
  const Suspects suspects = suspects_in(puzzle, solve::default_budget(geometry));
  std::vector<std::string> for_one;
  std::vector<std::string> for_several;
  for (const auto [cell, instead] : suspects.givens) {
    if (instead == kBlank) {
      for_several.push_back(geometry.cell_name(cell));
    } else {
      for_one.push_back(fmt::format("{} (then {})", geometry.cell_name(cell), digit_char(instead)));
    }
  }
  std::string cure = "look for a typing slip";
  if (!for_one.empty())
    cure += "; it has one solution without " + first_few(for_one, kMostCellsNamed / 2, "or");
  if (!for_several.empty())
    cure += "; it has several without " + first_few(for_several, kMostCellsNamed, "or");
  if (!suspects.givens.empty() || !suspects.is_complete) return cure;
  if (geometry.rules().empty()) return "no single given is to blame, so look for two slips or a shifted row";
  return fmt::format("no single given is to blame, so check {}", geometry.rules().front()->traits().called);
}

Diagnostic why_unsound(const Puzzle& puzzle, const solve::Result& result, const Place& place) {
  if (result.status == solve::Status::Unknown) {
    return {place, "the search gave up before it could tell whether there is exactly one solution",
            "check that no givens are missing"};
  }
  if (result.status == solve::Status::Multiple) {
    std::vector<std::string> cells;
    for (const Cell cell : differing_cells(result.solutions[0], result.solutions[1]))
      cells.push_back(puzzle.geometry->cell_name(cell));
    return {place, "several solutions; two of them differ in " + first_few(cells, kMostCellsNamed, "and"),
            "look for a missing given; if the puzzle has extra rules, name them with --variant"};
  }
  if (const std::vector<std::string> clashes = clashes_in_words(puzzle); !clashes.empty()) {
    const std::span named(clashes.data(), std::min(clashes.size(), kMostClashesNamed));
    return {place,
            fmt::format("no solution: {}{}", fmt::join(named, "; "),
                        named.size() < clashes.size() ? "; and more" : ""),
            "correct one of the two"};
  }
  return {place, "no solution, though no two givens clash", how_to_mend(puzzle)};
}

}  // namespace

std::vector<std::pair<Cell, Cell>> clashes_in(const Puzzle& puzzle) {
  std::vector<std::pair<Cell, Cell>> clashes;
  for (int cell = 0; cell < puzzle.geometry->cell_count(); ++cell) {
    const Digit digit = puzzle.givens[cell];
    for (const Cell peer : puzzle.geometry->peers(cell)) {
      if (digit != kBlank && peer > cell && puzzle.givens[peer] == digit) clashes.emplace_back(cell, peer);
    }
  }
  return clashes;
}

bool is_broken(const Constraint& constraint, const Digits& digits, DigitSet all) {
  std::vector<DigitSet> options;
  for (const Cell cell : constraint.cells)
    options.push_back(digits[cell] == kBlank ? all : DigitSet::of(digits[cell]));
  return !constraint.rule->narrow(constraint, options).is_possible ||
         std::ranges::any_of(options, &DigitSet::empty);
}

Suspects suspects_in(const Puzzle& puzzle, solve::Nodes budget) {
  const solve::Nodes share = budget / std::max(puzzle.clue_count(), 1);
  Suspects suspects;
  Puzzle trial = puzzle;
  for (int cell = 0; cell < puzzle.geometry->cell_count(); ++cell) {
    if (puzzle.givens[cell] == kBlank) continue;
    trial.givens[cell] = kBlank;
    const solve::Result result = solve::solve(trial, share);
    trial.givens[cell] = puzzle.givens[cell];
    if (result.status == solve::Status::Unknown) suspects.is_complete = false;
    if (result.solutions.empty()) continue;
    const bool is_unique = result.status == solve::Status::Unique;
    suspects.givens.push_back({static_cast<Cell>(cell), is_unique ? result.solutions[0][cell] : kBlank});
  }
  return suspects;
}

std::vector<Cell> differing_cells(const Digits& first, const Digits& second) {
  std::vector<Cell> cells;
  for (std::size_t cell = 0; cell < first.size(); ++cell) {
    if (first[cell] != second[cell]) cells.push_back(static_cast<Cell>(cell));
  }
  return cells;
}

int soundness(solve::Status status) {
  return status == solve::Status::Unique ? 2 : status == solve::Status::None ? 0 : 1;
}

Puzzle with_boxes(const Puzzle& puzzle, Boxes boxes) {
  GeometryData data = data_of(*puzzle.geometry);
  data.kind.boxes = boxes;
  return {geometry_of(std::move(data)), puzzle.givens};
}

Verdict solved(formats::Found found) {
  Verdict verdict{std::move(found.place), std::move(found.record)};
  formats::Record& record = verdict.record;
  solve::Result result = solve::solve(record.puzzle);
  const Digits claimed = std::exchange(record.solution, {});
  record.status = result.status;
  record.grade.reset();
  if (!verdict.is_sound()) {
    verdict.remark = why_unsound(record.puzzle, result, verdict.place);
    if (result.status == solve::Status::Multiple) verdict.rivals = std::move(result.solutions);
    return verdict;
  }
  record.solution = std::move(result.solutions.front());
  if (!claimed.empty() && claimed != record.solution && found.alphabet == formats::Alphabet::Digits) {
    verdict.remark = {verdict.place,
                      "the solution given with this puzzle is wrong, so the true one is used",
                      {},
                      Severity::Warning};
  }
  return verdict;
}

Verdict graded(formats::Found found) {
  Verdict verdict = solved(std::move(found));
  if (verdict.is_sound()) verdict.record.grade = logic::grade(verdict.record.puzzle, verdict.record.solution);
  return verdict;
}

}  // namespace gridpress::app
