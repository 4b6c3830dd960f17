#include "platform/parallel.h"

#include <gmock/gmock.h>

#include <limits>
#include <stdexcept>

namespace gridpress {
namespace {

TEST(OrderedParallel, ConsumesInOrderUntilToldToStop) {
  for (const int threads : {1, 4}) {
    std::size_t expected = 0;
    ordered_parallel(
        std::numeric_limits<int>::max(), threads, [](std::size_t index) { return index * index; },
        [&](std::size_t index, std::size_t square) {
          EXPECT_EQ(index, expected);
          EXPECT_EQ(square, index * index);
          return ++expected < 1000;
        });
    EXPECT_EQ(expected, 1000U);
  }
}

TEST(OrderedParallel, RaisesAFailureAtItsIndex) {
  int consumed = 0;
  const auto produce = [](std::size_t index) { return index < 300 ? 1 : throw std::runtime_error("failed"); };
  EXPECT_THROW(
      ordered_parallel(1000, 4, produce, [&](std::size_t, int one) { return (consumed += one) > 0; }),
      std::runtime_error);
  EXPECT_EQ(consumed, 300);
}

}  // namespace
}  // namespace gridpress
