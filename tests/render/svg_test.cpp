#include "render/svg.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "render/number.h"
#include "render/sample.h"

namespace gridpress::render {
namespace {

TEST(Svg, ShowsWhatThePdfShows) {
  const testing::Outcome converted = testing::Scratch().run("rsvg-convert -f pdf", to_svg(sample_page()));
  ASSERT_EQ(converted.status, 0) << converted.err;
  expect_sample(testing::Pdf(converted.out).render(1, 144));
}

TEST(Svg, ShowsTheSameWhenPlain) {
  const std::string svg = to_plain_svg(sample_page(), {});
  expect_sample(testing::Pdf(testing::Scratch().run("rsvg-convert -f pdf", svg).out).render(1, 144));
  EXPECT_TRUE(is_own_svg(svg));
  EXPECT_FALSE(is_own_svg(' ' + svg));
  EXPECT_FALSE(is_own_svg(to_svg(sample_page())));
}

TEST(Svg, CarriesItsTextEscaped) {
  EXPECT_THAT(to_svg(sample_page()), ::testing::HasSubstr("aria-label=\"a&#60;b &#38; &#34;c&#34;\""));
}

TEST(Svg, CanBeGrey) {
  EXPECT_THAT(to_svg(sample_page()), ::testing::HasSubstr("#c80000"));
  EXPECT_THAT(to_svg(sample_page(), draw::Inks::Grey), ::testing::HasSubstr("#3c3c3c"));
}

TEST(Numbers, AreShortAndFinerWhenSmall) {
  EXPECT_EQ(numbers({0, -0.000001, 0.5, -0.05, 1.23456, 9.99999, 123.456, 1e6}),
            "0 0 .5 -.05 1.2346 10 123.46 1000000");
}

}  // namespace
}  // namespace gridpress::render
