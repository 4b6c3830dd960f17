#include "layout/matter/text_pages.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "layout/classroom/sheets.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

/// A heading, a paragraph or an item of the user's own text.
struct TextBlock {
  bool is_heading = false;
  std::string marker;
  std::string text;
};

/// The block that this line starts, which is a plain paragraph unless it has a mark.
TextBlock block_from(std::string_view line) {
  const std::size_t space = line.find(' ');
  if (space == std::string_view::npos) return {.text = std::string(line)};
  const std::string_view mark = line.substr(0, space);
  const std::string rest(trim(line.substr(space)));
  if (mark.find_first_not_of('#') == std::string_view::npos) return {.is_heading = true, .text = rest};
  if (mark == "-" || mark == "*" || mark == "•") return {.marker = "•", .text = rest};
  // Three digits at most, so that a line that starts with a year stays prose.
  const std::size_t digits = mark.find_first_not_of("0123456789");
  if (digits >= 1 && digits <= 3 && digits + 1 == mark.size() && (mark.back() == '.' || mark.back() == ')')) {
    return {.marker = std::string(mark), .text = rest};
  }
  return {.text = std::string(line)};
}

/// As in Markdown, lines run on until an empty one.
std::vector<TextBlock> blocks_of(std::string_view text) {
  std::vector<TextBlock> blocks;
  bool open = false;
  for (const std::string_view typed : split(text, '\n')) {
    const std::string_view line = trim(typed);
    const TextBlock block = block_from(line);
    if (!line.empty() && open && !block.is_heading && block.marker.empty()) {
      blocks.back().text += ' ' + block.text;
    } else if (!line.empty()) {
      blocks.push_back(block);
    }
    open = !line.empty() && !block.is_heading;
  }
  return blocks;
}

}  // namespace

void add_own_text(PagePlan& plan, const book::MatterPage& page) {
  std::vector<TextBlock> blocks = blocks_of(page.text);
  std::string title = page.title;
  if (title.empty() && !blocks.empty() && blocks.front().is_heading) {
    title = blocks.front().text;
    blocks.erase(blocks.begin());
  }
  constexpr std::array kAligns{Align::Start, Align::Left, Align::Centre, Align::Right};
  Flow flow(plan, title, kAligns.at(static_cast<std::size_t>(page.align)));
  bool in_list = false;
  for (const TextBlock& block : blocks) {
    if (in_list && block.marker.empty()) flow.space(flow.gap() / 2);
    in_list = !block.marker.empty();
    if (block.is_heading) {
      flow.subheading(block.text);
    } else if (in_list) {
      flow.item(plan.context.words.with_own_digits(block.marker), block.text);
    } else {
      flow.paragraph(block.text);
    }
  }
}

void add_dedication(PagePlan& plan, const book::MatterPage& page) {
  const Context& context = plan.context;
  const Rect body = plan.body(Furniture::None);
  const text::Style type = context.type(Role::Text).sized(context.style.sizes.subheading).in_italics();
  const Paragraph words{
      text::wrap_without_stub(text::bold_spans(page.text), type, std::min(body.width, 24 * type.size)),
      context.leading(Role::Text), context.style.colors.text, Align::Centre};
  if (words.height() > body.height) {
    throw Error(Failure::BadInput, page.place, "the dedication does not fit its page",
                "shorten it, or make it a page of your own text");
  }
  plan.add_page(Furniture::None);
  plan.put({0, (body.height - words.height()) / 3, body.width, words.height()},
           [words](Canvas& canvas, const Rect& box) { words.draw(canvas, box); });
}

void add_owner_page(PagePlan& plan) {
  const Context& context = plan.context;
  const Rect page = plan.body(Furniture::None);
  const double size = context.style.sizes.subheading;
  const double width = std::min(page.width, std::max(page.width * 0.7, 17 * size));
  const text::Style type = context.type(Role::Subheading).sized(size * 1.25).in_bold(false);
  Paragraph words = set_title(context, context.words.text("book.owner"), type, width - 3 * size, 2);
  words.align = Align::Centre;
  words.color = context.style.colors.accent;
  const double height = std::min(page.height, words.height() + 9.5 * size);

  plan.add_page(Furniture::None);
  plan.put({(page.width - width) / 2, (page.height - height) * 0.38, width, height},
           [&context, words, size](Canvas& canvas, const Rect& box) {
             const draw::Stroke fine = context.pen(context.style.lines.rule, context.style.colors.accent);
             const draw::Stroke heavy = context.pen(3 * fine.width, fine.color);
             canvas.stroke(Path().rect(box.inset(heavy.width / 2)), heavy);
             canvas.stroke(Path().rect(box.inset(2.6 * heavy.width)), fine);
             const double step = (box.height - words.height()) / 3.8;
             const double y = words.draw(canvas, box.inset({0.8 * step, 0, 0, 0}));
             for (const double line : {y + step, y + 2 * step}) {
               canvas.stroke(Path().line({box.x + 2 * size, line}, {box.right() - 2 * size, line}), fine);
             }
             put_line(canvas,
                      context.line(pupil_name(context, context.book.owner), context.type(Role::Subheading),
                                   box.width - 4 * size),
                      {box.x, y + step - 1.5 * size, box.width, 1.5 * size}, context.style.colors.text,
                      Align::Centre);
           });
}

void add_copyright_page(PagePlan& plan) {
  const Context& context = plan.context;
  const book::Design& design = context.design;
  const text::Catalogue& words = context.words;
  const Rect page = plan.body(Furniture::None);
  const text::Style& type = context.type(Role::Note);
  const std::string notice = design.copyright.empty() && !design.author.empty()
                                 ? words.text("book.copyright", {{"author", design.author}})
                                 : design.copyright;

  Paragraph imprint{.leading = context.leading(Role::Note), .color = context.style.colors.text};
  const auto add = [&](const std::string& text, bool bold, bool after_gap) {
    if (text.empty()) return;
    if (after_gap) imprint.lines.push_back(text::shape("", type));
    const auto lines = text::wrap(text, type.in_bold(bold), std::min(page.width, 42 * type.size));
    imprint.lines.insert(imprint.lines.end(), lines.begin(), lines.end());
  };
  add(book_title(context.book), true, false);
  add(design.subtitle, false, false);
  if (notice.find(design.author) == std::string::npos) add(design.author, false, false);
  add(notice, false, true);
  if (!design.isbn.empty()) add(words.text("book.isbn", {{"isbn", design.isbn}}), false, true);
  add(words.text("book.promise") + (design.credit ? ' ' + words.text("book.made_with") : ""), false, true);
  if (imprint.height() > page.height) {
    throw Error(Failure::BadInput, {.key = "copyright"}, "the copyright text does not fit its page",
                "shorten it, or move part of it to a page of your own text in `front`");
  }

  plan.add_page(Furniture::None);
  plan.put({0, (page.height - imprint.height()) * 0.96, page.width, imprint.height()},
           [imprint](Canvas& canvas, const Rect& box) { imprint.draw(canvas, box); });
}

}  // namespace gridpress::layout
