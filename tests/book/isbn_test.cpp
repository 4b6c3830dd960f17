#include "book/isbn.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace gridpress::book {
namespace {

TEST(Isbn, IsReadAsPeopleTypeIt) {
  for (const char* typed :
       {"9780306406157", "ISBN-13: 978-0-306-40615-7", "isbn 0 306 40615 2", "\u200e978\u20130306406157"}) {
    EXPECT_EQ(isbn_digits(typed), "9780306406157") << typed;
  }
  EXPECT_EQ(isbn_digits("080442957x"), "9780804429573");
}

TEST(Isbn, IsPrintedWithThirteenDigitsAndItsOwnBreaks) {
  for (const char* typed :
       {"ISBN-13: 978-0-306-40615-7", "isbn 0 306 40615 2", "978 - 0\u2013306 40615 7\u200e"})
    EXPECT_EQ(isbn_for_print(typed), "978-0-306-40615-7") << typed;
  EXPECT_EQ(isbn_for_print("0306406152"), "9780306406157");
}

TEST(Isbn, RefusesSlips) {
  EXPECT_THAT([] { isbn_digits("9780306406158"); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("is 8, but the other digits call for 7")));
  for (const char* typed : {"", "978030640615", "0306406153", "4006381333931", "03064X6152"})
    EXPECT_THROW(isbn_digits(typed), Error) << typed;
}

}  // namespace
}  // namespace gridpress::book
