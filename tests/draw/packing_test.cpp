#include "draw/packing.h"

#include <gtest/gtest.h>

#include <cmath>

namespace gridpress::draw {
namespace {

TEST(Packing, KeepsEverySortOfItem) {
  const Stroke pen{0.3, {1, 200, 3}, Cap::Round, Join::Round, 2, 1};
  const Path path = Path().circle({1, 2}, 0.1);
  const text::Line line = text::shape("Zoë سلام", {text::Family::bundled("Inter")});
  const auto image = std::make_shared<const Image>();
  Canvas inner;
  inner.fill(path);
  const Group group = make_group(inner);

  Canvas canvas;
  canvas.add(Shape{path, kWhite, pen, true});
  canvas.add(Text{line, {-0.0, 0}, pen.color, true});
  canvas.picture(image, {1, 2, 3, 4});
  canvas.add(Link{{}, 70'000, "ünï"});
  canvas.place(group, Transform::at({5, 6}), Rect{4, 3, 2, 1});
  const Canvas packed = Packer().packed(canvas);
  const Items references = packed.references();
  ASSERT_EQ(references.size(), 3);
  EXPECT_EQ(std::get<Placed>(references[2]).group, group);

  const Items items = packed.items();
  ASSERT_EQ(items.size(), 5);
  const auto& shape = std::get<Shape>(items[0]);
  EXPECT_TRUE(shape.path.points() == path.points() && shape.path.verbs() == path.verbs());
  EXPECT_TRUE(shape.fill == kWhite && shape.stroke == pen && shape.even_odd);
  const auto& words = std::get<Text>(items[1]);
  EXPECT_EQ(words.line.text(), line.text());
  EXPECT_EQ(words.line.ink().right, line.ink().right);
  EXPECT_EQ(words.line.runs.back().font, line.runs.back().font);
  EXPECT_TRUE(std::signbit(words.origin.x) && !std::signbit(words.origin.y));
  EXPECT_EQ(std::get<Picture>(items[2]).image, image);
  EXPECT_EQ(std::get<Link>(items[3]).page, 70'000);
  EXPECT_EQ(std::get<Link>(items[3]).url, "ünï");
  const auto& placed = std::get<Placed>(items[4]);
  EXPECT_TRUE(placed.group == group && placed.transform.f == 6 && placed.clip.value().x == 4);
}

TEST(Packing, LetsACopyBeDrawnOnAlone) {
  Canvas canvas;
  canvas.link({}, 1);
  const Canvas packed = Packer().packed(canvas);
  Canvas copy = packed;
  copy.link({}, 2);
  EXPECT_FALSE(packed.empty());
  EXPECT_EQ(packed.items().size(), 1);
  EXPECT_EQ(copy.items().size(), 2);
  EXPECT_TRUE(Packer().packed({}).empty());
}

TEST(Numbering, KeepsEachValueOnceAsItGrows) {
  Numbering numbering;
  std::vector<double> table;
  for (int i = 0; i < 600; ++i) ASSERT_EQ(numbering.index_in(table, i % 300 / 7.0), i % 300);
  EXPECT_EQ(table.size(), 300);
}

}  // namespace
}  // namespace gridpress::draw
