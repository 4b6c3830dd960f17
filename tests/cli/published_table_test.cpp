#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

#include "support/scratch.h"

// 6×6 puzzles dug by clue count have known statistics, published for 10,000 puzzles a level.
namespace gridpress::testing {
namespace {

constexpr int kSample = 2000;
constexpr int kPublishedSample = 10'000;

nlohmann::json stats_by_clues(const std::string& level) {
  const Outcome outcome =
      Scratch().run("gridpress stats --size 6 --grading clues --seed 1 --format jsonl --count " +
                    std::to_string(kSample) + " --difficulty " + level);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

/// Within four standard errors of the two samples, and the rounding of the published figure.
void expect_percentage(int count, double percentage, double rounding = 0.05) {
  const double share = percentage / 100;
  const double error = std::sqrt(share * (1 - share) * (1.0 / kSample + 1.0 / kPublishedSample));
  EXPECT_NEAR(100.0 * count / kSample, percentage, 400 * error + rounding);
}

TEST(PublishedTable, Easy) {
  const nlohmann::json stats = stats_by_clues("easy");
  EXPECT_EQ(stats["clues"]["20"], kSample);
  expect_percentage(stats["naked_singles_finish"], 99.99);
  EXPECT_EQ(stats["minimal"], 0);
  EXPECT_EQ(stats["median_singles_at_start"], 14);
  EXPECT_EQ(stats["median_naked_singles_at_start"], 8);
}

TEST(PublishedTable, Medium) {
  const nlohmann::json stats = stats_by_clues("medium");
  EXPECT_EQ(stats["clues"]["16"], kSample);
  expect_percentage(stats["naked_singles_finish"], 99.45);
  EXPECT_EQ(stats["minimal"], 0);
}

TEST(PublishedTable, Hard) {
  const nlohmann::json stats = stats_by_clues("hard");
  expect_percentage(stats["clues"]["12"], 99.8);
  expect_percentage(stats["naked_singles_finish"], 86, 0.5);
  expect_percentage(stats["singles_finish"], 98.1);
  expect_percentage(stats["minimal"], 3, 0.5);
  EXPECT_EQ(stats["median_singles_at_start"], 8);
  EXPECT_EQ(stats["median_naked_singles_at_start"], 2);
}

TEST(PublishedTable, Expert) {
  const nlohmann::json stats = stats_by_clues("expert");
  expect_percentage(stats["clues"]["9"], 19.3);
  expect_percentage(stats["clues"]["10"], 53.6);
  expect_percentage(stats["clues"]["11"], 24.3);
  expect_percentage(stats["clues"]["12"], 2.7);
  expect_percentage(stats["naked_singles_finish"], 63, 0.5);
  expect_percentage(stats["singles_finish"], 95.0);
  expect_percentage(stats["minimal"], 99.5);
  EXPECT_EQ(stats["median_naked_singles_at_start"], 1);
  expect_percentage(stats["no_naked_single_at_start"], 14, 0.5);
}

}  // namespace
}  // namespace gridpress::testing
