#include "layout/cover/column.h"

#include <algorithm>
#include <utility>

#include "draw/marks.h"
#include "layout/cover/wording.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

/// At least `usual`, and enough to keep each line's tails clear of the accents under them.
double clear_pitch(std::span<const text::Line> lines, double usual) {
  for (std::size_t i = 1; i < lines.size(); ++i)
    usual = std::max(usual, lines[i - 1].ink().bottom - lines[i].ink().top + 0.07 * lines[i].size);
  return usual;
}

double stacked_height(std::span<const text::Line> lines, double pitch) {
  // A line without tails still needs some air under it.
  const double tails = std::max(lines.back().ink().bottom, std::min(0.15 * lines.back().size, 4.0));
  return (lines.size() - 1) * pitch - lines.front().ink().top + tails;
}

/// Each letter with its accents, in its place on the line. Joined letters stay together.
std::vector<text::Line> glyphs_of(const text::Line& line) {
  std::vector<text::Line> letters;
  for (const text::Run& run : line.runs) {
    if (run.direction == text::Direction::RightToLeft) {
      letters.push_back({{run}, line.width, line.size});
      continue;
    }
    std::size_t at = 0;
    for (const text::Glyph& glyph : run.glyphs) {
      if (glyph.bytes > 0 || at == 0)
        letters.push_back(
            {{{run.font, run.size, run.direction, run.text.substr(at, glyph.bytes)}}, line.width, line.size});
      letters.back().runs.front().glyphs.push_back(glyph);
      at += glyph.bytes;
    }
  }
  return letters;
}

}  // namespace

CoverColumn& CoverColumn::gap(double units) {
  gap_ = units * kit_.unit;
  return *this;
}

CoverColumn& CoverColumn::title(std::string_view words, text::Style type, double most_units,
                                const std::vector<Color>& colors) {
  constexpr int kMostLines = 5;
  const double smallest = std::min(type.size, kit_.display_type(4).size);
  const double most_height = most_units * kit_.unit * (kit_.is_wide() ? 1.6 : 1);
  while (true) {
    const auto lines = text::wrap_to_fit(words, type, width_, kMostLines, smallest);
    if (lines.empty()) return *this;
    const double size = lines[0].size;
    const double pitch =
        clear_pitch(lines, kit_.recipe.capitals ? lines[0].cap_height + 0.15 * size : 1.06 * size);
    if (size <= smallest || stacked_height(lines, pitch) <= most_height) {
      add_lines(lines, pitch, colors);
      return *this;
    }
    type.size = std::max(0.96 * size, smallest);
  }
}

CoverColumn& CoverColumn::text(std::string_view words, const text::Style& type, Color color) {
  const auto lines =
      text::wrap_to_fit(words, type, width_, 1, std::max(0.75 * type.size, kit_.context.smallest_type()));
  if (!lines.empty()) add_lines(lines, clear_pitch(lines, 1.25 * lines[0].size), {color});
  return *this;
}

CoverColumn& CoverColumn::tags(std::vector<CoverTag> tags, const text::Style& type) {
  std::erase_if(tags, [](const CoverTag& tag) { return tag.text.empty(); });
  if (tags.empty()) return *this;
  const double height = 1.9 * type.size;
  const double padding = type.size * (1.3 + 0.6 * kit_.recipe.roundness);
  const double between = 0.45 * type.size;
  const double room = width_ - tags.size() * (padding + between) + between;
  double wanted = 0;
  for (const CoverTag& tag : tags) wanted += text::shape(tag.text, type).width;

  Canvas row;
  double x = 0;
  for (const CoverTag& tag : tags) {
    text::Line line = kit_.context.line(tag.text, type, room * text::shape(tag.text, type).width / wanted);
    const Rect box = kit_.context.within({0, 0, width_, height}, {x, 0, line.width + padding, height});
    row.fill(Path().rounded_rect(box, kit_.recipe.roundness * height / 2), tag.color);
    put_line(row, std::move(line), box, legible_on(tag.color, {draw::kWhite, kit_.recipe.hues.dark}),
             Align::Centre);
    x += box.width + between;
  }
  return figure(std::move(row));
}

CoverColumn& CoverColumn::badges(Color large_print, Color volume, const text::Style& type) {
  return tags({{kit_.cased(cover_large_print(kit_)), large_print}, {kit_.cased(cover_volume(kit_)), volume}},
              type);
}

CoverColumn& CoverColumn::figure(Canvas drawing) {
  if (const std::optional<Rect> ink = draw::ink_bounds(drawing)) {
    const Point corner = take(ink->width, ink->height);
    canvas_.place(draw::make_group(std::move(drawing)), draw::Transform::at(corner - ink->corner()));
  }
  return *this;
}

void CoverColumn::draw(Canvas& canvas, Point corner) const {
  canvas.place(draw::make_group(canvas_), draw::Transform::at(corner));
}

Point CoverColumn::take(double width, double height) {
  const double top = height_ > 0 ? height_ + gap_ : 0;
  height_ = top + height;
  return {left_of(width), top};
}

double CoverColumn::left_of(double width) const {
  if (kit_.recipe.align == Align::Centre) return (width_ - width) / 2;
  return kit_.context.right_to_left() ? width_ - width : 0;
}

void CoverColumn::add_lines(std::span<const text::Line> lines, double pitch,
                            const std::vector<Color>& colors) {
  double baseline = take(width_, stacked_height(lines, pitch)).y - lines.front().ink().top;
  std::size_t turn = 0;
  for (const text::Line& line : lines) {
    const text::Extent ink = line.ink();
    const Point origin{left_of(ink.width()) - ink.left, baseline};
    for (const text::Line& part : colors.size() > 1 ? glyphs_of(line) : std::vector{line}) {
      canvas_.text(part, origin, colors[turn % colors.size()]);
      if (!part.ink().empty()) ++turn;
    }
    baseline += pitch;
  }
}

}  // namespace gridpress::layout
