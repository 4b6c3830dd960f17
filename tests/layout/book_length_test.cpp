#include "layout/book_length.h"

#include <gtest/gtest.h>

#include "layout/layout.h"
#include "press/books.h"

namespace gridpress::layout {
namespace {

TEST(BookLength, FindsTheNearestCountThatKeepsToTheLimits) {
  const book::Book book = press::book_of("count: 10\nlayout: 2\nfront: [title]\nback: []\nsolutions: none");
  ASSERT_EQ(count_pages(book), 6);
  EXPECT_EQ(puzzles_within({6, 6}, book, 6), 10);
  EXPECT_EQ(puzzles_within({24, 800}, book, 6), 45);
  EXPECT_EQ(puzzles_within({1, 4}, book, 6), 6);
}

}  // namespace
}  // namespace gridpress::layout
