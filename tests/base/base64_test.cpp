#include "base/base64.h"

#include <gtest/gtest.h>

namespace gridpress {
namespace {

TEST(Base64, PadsEveryLengthAndTakesAnyByte) {
  EXPECT_EQ(base64(""), "");
  EXPECT_EQ(base64("f"), "Zg==");
  EXPECT_EQ(base64("fo"), "Zm8=");
  EXPECT_EQ(base64("foob"), "Zm9vYg==");
  EXPECT_EQ(base64("\xff\xef\xbe"), "/+++");
}

}  // namespace
}  // namespace gridpress
