#include "layout/page/buttons.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridpress::layout {
namespace {

Path button_shape(const Rect& box) { return Path().rounded_rect(box, box.height * 0.16); }

void put_button_label(Canvas& canvas, const Context& context, const Rect& box, const std::string& label,
                      const text::Style& type, Color color) {
  put_line(canvas, context.line(label, type, box.width - type.size / 2), box, color, Align::Centre);
}

}  // namespace

std::optional<Diagnostic> obstacle_to_buttons(const book::Book& book) {
  const auto warning = [](const char* key, const std::string& cause, const char* cure) {
    return Diagnostic{
        {.key = key}, cause + ", so the template's buttons and index are left out", cure, Severity::Warning};
  };
  const book::Design& design = book.design;
  if (!design.printer->allows_links())
    return warning("printer", "files for this printer have no links", "use `printer: download`");
  if (design.booklet) return warning("booklet", "a booklet has no links", "leave out `booklet`");
  if (design.has_loose_pages) return warning("split", "single pages have no links", "split by section");
  if (design.style->worksheet || !book.pupils.empty())
    return warning("template", "these are loose sheets", "leave out `pupils`, or use `template: worksheet`");
  return std::nullopt;
}

void draw_button(Canvas& canvas, const PagePlan& plan, const Rect& box, const std::string& label,
                 const text::Style& type, int page) {
  const Context& context = plan.context;
  const draw::Stroke pen = context.pen(context.style.lines.rule, context.style.colors.accent);
  canvas.stroke(button_shape(box.inset(pen.width / 2)), pen);
  put_button_label(canvas, context, box, label, type, context.style.colors.text);
  plan.link(canvas, box, page);
}

void draw_button_bar(Canvas& canvas, const PagePlan& plan, const Rect& bar, int page,
                     const book::Entry* entry) {
  const Context& context = plan.context;
  const PuzzlePages pages =
      plan.references.of(entry != nullptr ? *entry : context.book.sections.front().entries.front());
  std::vector<std::pair<const char*, int>> targets{{"buttons.index", pages.index_page},
                                                   {"buttons.puzzle", pages.page}};
  if (pages.hint_page > 0) targets.emplace_back("buttons.hint", pages.hint_page);
  if (context.design.includes_answers() && context.design.solutions != book::Solutions::UpsideDown)
    targets.emplace_back("buttons.solution", pages.solution_page);

  const double pitch = (bar.width + kButtonGap) / static_cast<double>(targets.size());
  const text::Style type = context.type(Role::Subheading).sized(context.style.sizes.text);
  if (entry == nullptr) targets.resize(1);
  double x = 0;
  for (const auto& [key, target] : targets) {
    const Rect box = context.within(bar, {x, 0, pitch - kButtonGap, bar.height});
    x += pitch;
    if (target == page) {
      canvas.fill(button_shape(box), context.style.colors.accent);
      put_button_label(canvas, context, box, context.words.text(key), type, draw::kWhite);
    } else if (target > 0) {
      draw_button(canvas, plan, box, context.words.text(key), type, target);
    }
  }
}

}  // namespace gridpress::layout
