#include "layout/teaching/rule_example.h"

#include <algorithm>
#include <span>
#include <utility>

#include "layout/grid/legend.h"
#include "layout/page/book_names.h"
#include "layout/teaching/rule_pictures.h"

namespace gridpress::layout {

RuleExample::RuleExample(const Context& context, const Kind& kind, const book::Symbols& symbols)
    : context_(context),
      symbols_(symbols),
      example_(context.book.examples.at(kind)),
      geometry_(*example_.puzzle.geometry) {}

RuleExample RuleExample::common(const Context& context) {
  const Kind kind = book::common_kind(context.book);
  const auto size_of = [](const book::Section& section) { return kind_of(section).size; };
  return {context, kind, std::ranges::find(context.book.sections, kind.size, size_of)->look.symbols};
}

explain::Wording RuleExample::wording() const { return wording_for(context_.words, geometry_, symbols_); }

std::vector<explain::RuleText> RuleExample::rules() const {
  std::vector<explain::RuleText> all = explain::rules(wording());
  std::erase_if(all, [](const explain::RuleText& rule) { return rule.example.empty(); });
  return all;
}

std::vector<explain::RuleText> RuleExample::own_rules() const {
  const RuleExample base = common(context_);
  const std::vector<explain::RuleText> shared = base.rules();
  std::vector<explain::RuleText> own = rules();
  // A reader would otherwise take the boxes or the marks of the common rules to hold here too.
  const Variant& variant = *base.geometry_.kind().variant;
  if (&variant != geometry_.kind().variant && (!geometry_.has_blocks() || !variant.has_only_houses()))
    return own;
  std::erase_if(own, [&](const explain::RuleText& rule) {
    return std::ranges::count(shared, rule.text, &explain::RuleText::text) > 0;
  });
  return own;
}

Figure RuleExample::picture(const explain::RuleText& rule, double side) const {
  return RulePictures{context_, symbols_, example_}.of({&rule, 1}, side);
}

Figure RuleExample::pictures(std::span<const explain::RuleText> rules, const Rect& room) const {
  std::vector<std::vector<explain::RuleText>> groups;
  const bool are_classic = std::ranges::all_of(rules, &explain::RuleText::is_classic);
  for (const explain::RuleText& rule : rules) {
    if (rule.is_classic && !are_classic) continue;
    if (groups.empty() || rule.rules.empty() || groups.back().front().rules.empty()) groups.emplace_back();
    groups.back().push_back(rule);
  }
  constexpr double kGap = 0.1;
  const auto count = static_cast<double>(groups.size());
  const double side = std::min(room.height, room.width / (count + kGap * (count - 1)));
  const Rect all{0, 0, side * (count + kGap * (count - 1)), room.height};
  Canvas canvas;
  double start = 0;
  for (const std::vector<explain::RuleText>& group : groups) {
    const Figure figure = RulePictures{context_, symbols_, example_}.of(group, side);
    figure.place(canvas, context_.within(all, {start, (room.height - side) / 2, figure.width, side}));
    start += side * (1 + kGap);
  }
  return {draw::make_group(std::move(canvas)), all.width, all.height};
}

}  // namespace gridpress::layout
