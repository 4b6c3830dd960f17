#include "base/rng.h"

#include <gmock/gmock.h>

#include <array>
#include <map>

namespace gridpress {
namespace {

TEST(Rng, GivesThePublishedSplitMix64Sequence) {
  Rng rng(1234567);
  EXPECT_EQ(rng.next(), 6457827717110365317U);
  EXPECT_EQ(rng.next(), 3203168211198807973U);
}

TEST(Rng, StreamsDependOnTheOrderOfTheirPath) {
  EXPECT_EQ(Rng::stream({1, 2}).next(), Rng::stream({1, 2}).next());
  EXPECT_NE(Rng::stream({1, 2}).next(), Rng::stream({2, 1}).next());
}

TEST(Rng, ShufflesIntoEveryOrderEquallyOften) {
  Rng rng(1);
  std::map<std::array<int, 3>, int> seen;
  for (int i = 0; i < 6000; ++i) {
    std::array items{1, 2, 3};
    rng.shuffle(items);
    ++seen[items];
  }
  ASSERT_EQ(seen.size(), 6U);
  for (const auto& order : seen) EXPECT_NEAR(order.second, 1000, 100);
}

}  // namespace
}  // namespace gridpress
