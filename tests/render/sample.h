#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "draw/document.h"
#include "draw/marks.h"
#include "support/pdf.h"

// A page with every kind of item, and what any back end must make of it.
namespace gridpress::render {

inline text::Style plain_style() { return {text::Family::bundled("Inter"), 14}; }

inline draw::Page blank_page() { return {.width = 300, .height = 300}; }

inline draw::Page sample_page() {
  draw::Page page = blank_page();
  draw::Canvas& canvas = page.canvas;

  draw::Canvas ring;
  ring.add(draw::Shape{
      .path = draw::Path().circle({}, 1).circle({}, 0.5), .fill = draw::kBlack, .even_odd = true});
  const draw::Group repeated = draw::make_group(ring);
  canvas.place(repeated, draw::Transform::at({50, 50}, 20));
  canvas.place(repeated, draw::Transform::at({100, 50}, 20), draw::Rect{100, 0, 50, 100});

  draw::Canvas bar;
  bar.fill(draw::Path().rect({0, -5, 60, 10}), {200, 0, 0});
  canvas.place(draw::make_group(bar), draw::Transform::rotation(90).then(draw::Transform::at({150, 40})));

  canvas.stroke(draw::Path().line({40, 120}, {140, 120}), {.width = 4, .dash = 10, .gap = 10});
  const draw::Point spike[] = {{200, 200}, {250, 220}, {200, 240}};
  canvas.stroke(draw::Path().polygon(spike), {.width = 8});
  canvas.picture(std::make_shared<draw::Image>(draw::Image{"two.png", 1, 2, 3, {0, 0, 255, 255, 255, 255}}),
                 {40, 140, 40, 80});
  canvas.symbol(text::shape("I", plain_style().sized(60)), {120, 250});
  canvas.text(text::shape("a<b & \"c\"", plain_style()), {160, 160});
  return page;
}

inline void expect_ink(const testing::GreyPage& page, const draw::Rect& expected) {
  const auto ink = page.ink();
  ASSERT_TRUE(ink);
  EXPECT_NEAR(ink->left, expected.x, 1);
  EXPECT_NEAR(ink->top, expected.y, 1);
  EXPECT_NEAR(ink->right, expected.right(), 1);
  EXPECT_NEAR(ink->bottom, expected.bottom(), 1);
}

inline void expect_sample(const testing::GreyPage& page) {
  expect_ink(page, *draw::ink_bounds(sample_page().canvas));
  for (const draw::Point dark :
       {draw::Point{35, 50}, {115, 50}, {150, 95}, {45, 120}, {60, 145}, {120, 250}}) {
    EXPECT_LT(page.at(dark.x, dark.y), 100) << dark.x << ", " << dark.y;
  }
  for (const draw::Point white :
       {draw::Point{50, 50}, {85, 50}, {180, 40}, {55, 120}, {60, 215}, {215, 220}}) {
    EXPECT_EQ(page.at(white.x, white.y), 255) << white.x << ", " << white.y;
  }
}

}  // namespace gridpress::render
