#include "base/strings.h"

#include <gmock/gmock.h>

#include "base/diagnostic.h"
#include "base/utf8.h"

namespace gridpress {
namespace {

TEST(Strings, SuggestsTheNearestWordOrListsAll) {
  const std::vector<std::string> levels{"easy", "medium", "hard"};
  EXPECT_EQ(suggestion("Meduim", levels), "did you mean medium?");
  EXPECT_EQ(suggestion("fiendish", levels), "use easy, medium or hard");
}

TEST(Strings, CountsWithSeparatorsAndPlurals) {
  EXPECT_EQ(counted(1, "page"), "1 page");
  EXPECT_EQ(counted(100, "page"), "100 pages");
  EXPECT_EQ(counted(28200960, "grid"), "28,200,960 grids");
}

TEST(Utf8, ReplacesInvalidBytesAndJoinsAccents) {
  EXPECT_FALSE(is_utf8("Zo\xEB"));
  EXPECT_EQ(decode_utf8("a\xFF한"), U"a\uFFFD한");
  EXPECT_EQ(composed("Zoe\u0308"), "Zoë");
  EXPECT_EQ(upper_case("zoë"), "ZOË");
}

TEST(Diagnostic, ShowsPlaceLineAndCureWithoutControlCodes) {
  EXPECT_EQ(describe({{"book.yaml", 2, "size: \033[2J"}, "bad size", "use 6"}),
            "book.yaml:2: error: bad size\n  | size:  [2J\n  use 6");
}

}  // namespace
}  // namespace gridpress
