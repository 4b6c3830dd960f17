#include "text/catalogue.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/diagnostic.h"

namespace gridpress::text {
namespace {

TEST(Catalogue, FollowsThePluralRulesThatItDescribes) {
  const Catalogue polish(Catalogue::Entries{{"language.plural.one", "i = 1 and v = 0 @integer 1"},
                                            {"language.plural.few", "n % 10 = 2..4 and n % 100 != 12..14"},
                                            {"grids.one", "{count} plansza"},
                                            {"grids.few", "{count} plansze"},
                                            {"grids.other", "{count} plansz"}});
  EXPECT_TRUE(polish.has("grids"));
  EXPECT_EQ(polish.plural("grids", 1), "1 plansza");
  EXPECT_EQ(polish.plural("grids", 22), "22 plansze");
  EXPECT_EQ(polish.plural("grids", 112), "112 plansz");
}

TEST(Catalogue, GivesItsDigitsToNumbersAlone) {
  const Catalogue persian(Catalogue::Entries{{"language.digits", "۰۱۲۳۴۵۶۷۸۹"},
                                             {"language.decimal", "٫"},
                                             {"language.direction", "rtl"},
                                             {"line", "{id} {page} { }"}});
  EXPECT_TRUE(persian.right_to_left());
  EXPECT_EQ(persian.text("line", {{"id", "7{page}"}, {"page", 10}}), "7{page} ۱۰ { }");
  EXPECT_EQ(persian.decimal(2.56, 1), "۲٫۶");
}

TEST(Catalogue, NamesWhatIsMissing) {
  const Catalogue words(Catalogue::Entries{{"line", "{pgae}"}});
  EXPECT_THAT([&] { words.text("other"); }, ::testing::ThrowsMessage<Error>(::testing::HasSubstr("`other`")));
  EXPECT_THAT(([&] {
                words.text("line", {{"page", 1}});
              }),
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("use {page}")));
}

TEST(Catalogue, RefusesAWrongDescriptionOfItsLanguage) {
  for (const char* rule :
       {"n", "n = ", "x = 1", "n % 0 = 1", "n = 1 and", "n = 1..", "n = 1 then", "n = 99999999999"}) {
    EXPECT_FALSE(PluralRule::parse(rule)) << rule;
  }
  for (const char* key : {"language.digits", "language.direction", "language.plural.one"}) {
    EXPECT_THROW(Catalogue(Catalogue::Entries{{key, "up"}}), Error) << key;
  }
}

}  // namespace
}  // namespace gridpress::text
