#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// Wrapped text that knows its height.
struct Paragraph {
  std::vector<text::Line> lines;
  double leading = 1;
  Color color;
  Align align = Align::Start;

  double height() const;
  /// Draws from the top of `box`, and returns the y under the last line.
  double draw(Canvas& canvas, const Rect& box) const;
};

/// `**` marks bold in `text`. The colour is the role's.
Paragraph set_paragraph(const Context& context, std::string_view text, Role role, double width);
/// For users' names and titles, in which `**` is only text: even lines, smaller if need be.
Paragraph set_title(const Context& context, std::string_view text, const text::Style& type, double width,
                    int most_lines);

/// A heading across the page in the template's look, and the gap under it.
struct Heading {
  double height = 0;
  Painter painter;
};
Heading set_heading(const Context& context, std::string_view title, double width, Align align = Align::Start);

/// A smaller one in place of a running head: what the page holds, and at the end of the line, for which
/// puzzles.
/// Of the ways to name those, it takes the first that fits.
Heading set_page_title(const Context& context, const std::string& title,
                       const std::vector<std::string>& puzzles = {});

/// Runs text and figures down the pages of one part of the book.
class Flow {
 public:
  /// Starts a page with `title` as its heading, which also goes into the contents, the bookmarks and the
  /// running heads. An empty one does none of that.
  /// With `own`, the text is the user's, and is aligned so; `*` then marks italics.
  Flow(PagePlan& plan, std::string title, std::optional<Align> own = std::nullopt);

  double width() const { return plan_.body().width; }
  /// The height left on this page.
  double room() const { return height_ - y_; }
  /// The usual space between paragraphs.
  double gap() const;

  /// Stays on a page with the next two lines, or with `keep_with` points of what follows.
  void subheading(std::string_view text, double keep_with = 0);
  /// `**` marks bold. It may break across pages, but leaves no line alone. A gap follows.
  void paragraph(std::string_view text, Role role = Role::Text);
  /// A paragraph that hangs beside a bullet or a number.
  void item(std::string_view marker, std::string_view text);
  /// A box of the full width, kept whole and no higher than the body. No gap follows.
  void figure(double height, Painter painter);

  /// Dropped at the top of a page.
  void space(double height);
  /// Goes on to a new page unless this much room is left.
  void keep(double height);
  void new_page();

 private:
  Paragraph set(std::string_view text, Role role, double width) const;
  void run(const Paragraph& text, double indent);

  PagePlan& plan_;
  std::string title_;
  std::optional<Align> own_;
  double height_ = 0;
  double y_ = 0;
};

}  // namespace gridpress::layout
