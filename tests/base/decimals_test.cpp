#include "base/decimals.h"

#include <gtest/gtest.h>

#include <utility>

namespace gridpress {
namespace {

using Taken = std::pair<std::optional<double>, std::string_view>;

Taken taken(std::string_view text, Notation notation = Notation::MayHaveExponent) {
  const std::optional<double> number = take_decimal(text, notation);
  return {number, text};
}

TEST(Decimals, TakeTheLongestNumberAndLeaveTheRest) {
  EXPECT_EQ(taken("-1.5.25"), Taken(-1.5, ".25"));
  EXPECT_EQ(taken(".1,2"), Taken(0.1, ",2"));
  EXPECT_EQ(taken("7."), Taken(7, ""));
  EXPECT_EQ(taken("0x9"), Taken(0, "x9"));
  EXPECT_EQ(taken("2e-1em"), Taken(0.2, "em"));
  EXPECT_EQ(taken("2em"), Taken(2, "em"));
  EXPECT_EQ(taken("2e3", Notation::Fixed), Taken(2, "e3"));
}

TEST(Decimals, TakeNothingButAFiniteNumber) {
  for (const std::string_view text : {"", ".", "-", "+1", " 1", "inf", "nan", "1e999"}) {
    EXPECT_EQ(taken(text), Taken(std::nullopt, text));
  }
}

}  // namespace
}  // namespace gridpress
