#include "base/file_name.h"

#include <gtest/gtest.h>

#include <string>

#include "base/utf8.h"

namespace gridpress {
namespace {

TEST(FileName, KeepsOrdinaryNamesInAnyScript) {
  for (const char* name : {"Week 1", "O'Neill, Zoë", "김민준", "علی‌رضا", "Constance", "St. John"})
    EXPECT_EQ(safe_file_stem(name), name);
}

TEST(FileName, HoldsNothingThatWindowsForbids) {
  EXPECT_EQ(safe_file_stem(R"(a/b\c:d*e?f"g<h>i|j)"), "a-b-c-d-e-f-g-h-i-j");
  EXPECT_EQ(safe_file_stem("two\nlines"), "two lines");
  EXPECT_EQ(safe_file_stem("Sam Jr. "), "Sam Jr");
  EXPECT_EQ(safe_file_stem("Con"), "Con_");
  EXPECT_EQ(safe_file_stem("nul .txt"), "nul_ .txt");
  EXPECT_EQ(safe_file_stem("LPT1"), "LPT1_");
}

TEST(FileName, CannotLeaveItsFolderOrHide) {
  EXPECT_EQ(safe_file_stem("../../up"), "up");
  EXPECT_EQ(safe_file_stem(".hidden"), "hidden");
  EXPECT_EQ(safe_file_stem("--help"), "help");
  EXPECT_EQ(safe_file_stem(".."), "");
}

TEST(FileName, FitsAFileSystemInAnyScript) {
  EXPECT_LE(safe_file_stem(encode_utf8(std::u32string(300, U'𠮷'))).size(), 200U);
}

}  // namespace
}  // namespace gridpress
