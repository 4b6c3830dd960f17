#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "base/rng.h"
#include "grid/boards.h"
#include "grid/transform.h"
#include "logic/grading/grade.h"
#include "logic/grading/levels.h"
#include "solve/solver.h"

namespace gridpress::logic {
namespace {

using Series = std::vector<double>;

/// A puzzle with our grade, and the figure that others measured for it.
struct Measured {
  GradedPuzzle ours;
  double theirs = 0;

  Rating their_rating() const { return {static_cast<int>(std::lround(theirs * 10))}; }
};

/// The puzzle is the table's first column, counted as 0.
std::vector<Measured> read_measured(const std::string& name, int column) {
  std::vector<Measured> rows;
  std::ifstream file(std::string(std::getenv("GRIDPRESS_CORPUS")) + '/' + name);
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    const Puzzle puzzle{plain_geometry({}), from_line(line.substr(0, 81))};
    const Digits solution = solve::solve(puzzle).solutions.at(0);
    for (int i = 0; i < column; ++i) line.erase(0, line.find('\t') + 1);
    rows.push_back({{puzzle, solution, grade(puzzle, solution)}, std::stod(line)});
  }
  return rows;
}

/// Prints and returns the share of the rows within `ratings` that pass.
double share_of(const std::vector<Measured>& rows, const char* what, Range<Rating> ratings,
                const std::function<bool(const Measured&)>& passes) {
  int count = 0;
  int passed = 0;
  for (const Measured& row : rows) {
    if (!ratings.contains(row.their_rating())) continue;
    ++count;
    passed += static_cast<int>(passes(row));
  }
  fmt::print("{}: {} of {}, {:.1f}%\n", what, passed, count, 100.0 * passed / count);
  return static_cast<double>(passed) / count;
}

Series centred(Series values) {
  const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  for (double& value : values) value -= mean;
  return values;
}

double dot(const Series& a, const Series& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Equal values share their mean rank.
Series centred_ranks(const Series& values) {
  Series sorted = values;
  std::ranges::sort(sorted);
  Series ranks;
  for (const double value : values) {
    const auto equal = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((equal.first - sorted.begin()) + (equal.second - sorted.begin())));
  }
  return centred(ranks);
}

double rank_correlation(const Series& a, const Series& b) {
  const Series x = centred_ranks(a);
  const Series y = centred_ranks(b);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

/// Predicts each tenth of `y` by least squares on `a` and `b` over the other nine.
Series cross_validated(const Series& a, const Series& b, const Series& y) {
  constexpr std::size_t kFolds = 10;
  Series predicted(y.size());
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    const auto training = [&](const Series& all) {
      Series kept;
      for (std::size_t i = 0; i < all.size(); ++i) {
        if (i % kFolds != fold) kept.push_back(all[i]);
      }
      return centred(kept);
    };
    const Series p = training(a);
    const Series q = training(b);
    const Series t = training(y);
    const double determinant = dot(p, p) * dot(q, q) - dot(p, q) * dot(p, q);
    const double of_a = (dot(p, t) * dot(q, q) - dot(q, t) * dot(p, q)) / determinant;
    const double of_b = (dot(q, t) * dot(p, p) - dot(p, t) * dot(p, q)) / determinant;
    // Row `fold` is held out, so the training series start with row 0 or 1: that gives their means.
    const std::size_t first = fold == 0 ? 1 : 0;
    const double base = (y[first] - t[0]) - of_a * (a[first] - p[0]) - of_b * (b[first] - q[0]);
    for (std::size_t i = fold; i < y.size(); i += kFolds) predicted[i] = base + of_a * a[i] + of_b * b[i];
  }
  return predicted;
}

class Grading : public ::testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("GRIDPRESS_CORPUS") == nullptr) GTEST_SKIP() << "GRIDPRESS_CORPUS names no folder";
  }
};

TEST_F(Grading, AgreesWithThePublishedRatings) {
  const std::vector<Measured> rows = read_measured("rated.tsv", 1);
  constexpr Range<Rating> kAll{{0}, kTopRating};
  const auto distance = [](const Measured& row) {
    return std::abs(row.ours.grade.rating.tenths - row.their_rating().tenths);
  };
  const auto is_exact = [&](const Measured& row) { return distance(row) == 0; };
  const auto is_near = [&](const Measured& row) { return distance(row) <= 3; };
  const auto has_level = [](const Measured& row) {
    const Grade& grade = row.ours.grade;
    return grade.level == level_of({}, row.ours.puzzle.clue_count(), row.their_rating(), grade.tier);
  };
  EXPECT_GE(share_of(rows, "same level", kAll, has_level), 0.97);
  EXPECT_GE(share_of(rows, "same rating, up to 4.4", {{0}, {44}}, is_exact), 0.97);
  EXPECT_GE(share_of(rows, "same rating, 4.5 to 6.4", {{45}, {64}}, is_exact), 0.90);
  EXPECT_GE(share_of(rows, "within 0.3, 6.5 to 8.9", {{65}, {89}}, is_near), 0.90);

  Rng rng(1);
  const auto keeps_grade = [&](const Measured& row) {
    const Transform move = random_transform(*row.ours.puzzle.geometry, rng);
    return grade(transformed(row.ours.puzzle, move), transformed(row.ours.solution, move)) == row.ours.grade;
  };
  EXPECT_EQ(share_of(rows, "same grade when shuffled", kAll, keeps_grade), 1.0);
}

TEST_F(Grading, PredictsHumanSolvingTimes) {
  Series rating;
  Series clues;
  Series minutes;
  Series seconds;
  for (const Measured& row : read_measured("human_times.tsv", 2)) {
    rating.push_back(std::log(row.ours.grade.rating.tenths));
    clues.push_back(-row.ours.puzzle.clue_count());
    minutes.push_back(std::log(row.ours.grade.minutes));
    seconds.push_back(std::log(row.theirs));
  }
  // The logarithm of the minutes is linear in those of rating and scarcity, so this refits both exponents.
  const double refitted = rank_correlation(cross_validated(rating, minutes, seconds), seconds);
  const double as_is = rank_correlation(minutes, seconds);
  fmt::print(
      "rank correlation on {} puzzles: minutes {:.3f}, cross-validated {:.3f}, rating {:.3f}, clues {:.3f}\n",
      seconds.size(), as_is, refitted, rank_correlation(rating, seconds), rank_correlation(clues, seconds));
  EXPECT_GE(as_is, 0.66);
  EXPECT_GE(refitted, 0.66);
}

}  // namespace
}  // namespace gridpress::logic
