#include "layout/matter/openers.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "explain/rules.h"
#include "explain/technique.h"
#include "layout/classroom/sheets.h"
#include "layout/grid/legend.h"
#include "layout/grid/symbols.h"
#include "layout/matter/calendar.h"
#include "layout/matter/display_page.h"
#include "layout/page/book_names.h"
#include "layout/teaching/rule_example.h"
#include "logic/ratings.h"

// All that these pages say of a level comes from the grades of the very puzzles that follow.
namespace gridpress::layout {
namespace {

using logic::Tier;

/// The least and the greatest value, leaving out that share of outliers at either end.
template <class Measure>
auto spread_of(const book::Section& section, Measure measure, double outliers = 0) {
  std::vector<decltype(measure(section.entries.front()))> values;
  for (const book::Entry& entry : section.entries) values.push_back(measure(entry));
  std::sort(values.begin(), values.end());
  const auto skipped = static_cast<std::size_t>(static_cast<double>(values.size()) * outliers);
  return Range<typename decltype(values)::value_type>{values[skipped], values[values.size() - 1 - skipped]};
}

Tier highest_tier(const book::Section& section) {
  return spread_of(section, [](const book::Entry& entry) { return entry.grade.tier; }).high;
}

std::string demand_key(const book::Section& section) {
  const Tier tier = highest_tier(section);
  const logic::Rating rating =
      spread_of(section, [](const book::Entry& entry) { return entry.grade.rating; }).high;
  std::string advice = explain::advice_key(*kind_of(section).variant);
  if (!advice.empty() && rating <= logic::kNakedSingleRating) return advice;
  if (tier == Tier::NakedSingles && kind_of(section).size <= 6) return "naked-singles";
  if (rating <= logic::kBlockSingleRating) return "scanning";
  if (tier <= Tier::Singles) return "singles";
  return rating <= logic::kNakedSingleRating ? "look-ahead" : std::string(name_of(tier));
}

/// The techniques that are most often a puzzle's hardest step.
std::string hardest_steps(const text::Catalogue& words, const book::Section& section) {
  std::map<logic::Technique, int> counts;
  for (const book::Entry& entry : section.entries) ++counts[entry.grade.technique];
  std::string names;
  for (int listed = 0; listed < 4 && !counts.empty(); ++listed) {
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    names +=
        (names.empty() ? "" : words.text("opener.comma")) + explain::technique_name(words, commonest->first);
    counts.erase(commonest);
  }
  return words.text("opener.hardest", {{"techniques", names}});
}

void describe_section(DisplayPage& display, const Context& context, const book::Section& section) {
  const text::Catalogue& words = context.words;
  const Range<logic::Level> levels = levels_of(section);
  if (levels.low == levels.high) display.level = levels.low;

  std::string text;
  const auto say = [&](const std::string& key) {
    text += (text.empty() ? "" : " ") + words.text("opener." + key);
  };
  if (section.entries.front().by_clue_count) say("by_clues");
  // The advice speaks of digits, which would only puzzle a child with pictures, and a wordoku has none.
  if (!section.look.symbols.hides_word &&
      !symbol_texts(words, section.look.symbols, kind_of(section).size).empty()) {
    if (levels.low != levels.high) say("mixed");
    say("needs." + demand_key(section));
  }
  const Tier tier = highest_tier(section);
  if (tier != Tier::Beyond) say("no_guessing");
  display.paragraphs.push_back(text);
  if (section.practises) {
    display.paragraphs.push_back(
        words.text("opener.practises", {{"technique", explain::technique_name(words, *section.practises)}}));
  } else if (tier > Tier::Singles) {
    display.paragraphs.push_back(hardest_steps(words, section));
  }

  const auto add_fact = [&](const char* key, Range<int> range) {
    if (range.high > 0)
      display.facts.push_back({number_range(words, range.low, range.high), words.plural(key, range.high)});
  };
  const auto count = static_cast<int>(section.entries.size());
  add_fact("opener.puzzles", {count, count});
  add_fact("opener.clues",
           spread_of(section, [](const book::Entry& entry) { return entry.puzzle.clue_count(); }));
  add_fact(
      "opener.minutes",
      spread_of(
          section, [&](const book::Entry& entry) { return par_minutes(entry.grade, context.design.pace); },
          0.05));
}

/// What the rules page leaves unsaid: the variant's own rules, or else all in one sentence, with their
/// pictures.
void explain_section(DisplayPage& display, const Context& context, const book::Section& section) {
  const GeometryPtr geometry = book::geometry_with_all_rules(section);
  std::string text =
      explain::rules_in_one_sentence(wording_for(context.words, *geometry, section.look.symbols));
  if (context.design.has_page(book::Matter::Rules)) {
    const RuleExample example(context, kind_of(section), section.look.symbols);
    const std::vector<explain::RuleText> own = example.own_rules();
    if (own.empty()) return;
    if (own.size() < example.rules().size()) {
      text.clear();
      for (const explain::RuleText& rule : own) text += (text.empty() ? "" : " ") + rule.text;
    }
    if (own.size() < example.rules().size() || !std::ranges::all_of(own, &explain::RuleText::is_classic))
      display.picture = [example, own](const Rect& room) { return example.pictures(own, room); };
  } else if (has_one_kind(context.book) && !section.look.symbols.hides_word) {
    return;
  }
  display.rule = text;
}

/// In place of the device, where the page is large enough for its type.
void show_calendar(DisplayPage& display, const PagePlan& plan, const book::Section& section) {
  const Context& context = plan.context;
  const Rect body = plan.body(Furniture::None);
  const bool has_emblem = display.picture || context.design.logo || display.art.image || display.art.theme;
  if (has_emblem || body.width < 30 * context.smallest_type() || body.height < 42 * context.style.sizes.note)
    return;
  display.picture = [&plan, &section, body](const Rect& room) {
    const double width = std::max(1.35 * room.height, 22 * plan.context.style.sizes.note);
    const Rect box{0, 0, std::min(body.width, width), room.height};
    Canvas canvas;
    draw_calendar(canvas, plan, box, section, plan.context.type(Role::Text));
    return Figure{draw::make_group(std::move(canvas)), box.width, box.height};
  };
}

}  // namespace

bool has_opener(const Context& context, const book::Section& section) {
  // A month of a few puzzles would be mostly opener.
  if (is_month(context.book, section) && !fills_calendar(context.book, section)) return false;
  // In a pupil's copy, so would a week of one page.
  return context.style.openers && !context.has_sheets() && context.book.pupils.empty() &&
         (context.book.sections.size() > 1 || !section.title.empty());
}

void add_title_page(PagePlan& plan) {
  const Context& context = plan.context;
  const book::Design& design = context.design;
  const book::Section& first = context.book.sections.front();
  DisplayPage display{.art = design.artwork.title,
                      .title = book_title(context.book),
                      .title_size = context.style.sizes.title,
                      .subtitle = book_subtitle(context.book),
                      .device = {&first, puzzle_count(context.book), design.artwork.title.theme},
                      .signature = design.author};
  if (design.volume) display.kicker = context.words.text("book.volume", {{"number", *design.volume}});
  if (context.book.owner > 0) display.kicker = sheet_title(context, context.book.owner);
  // A pupil's copies for several weeks would all look alike.
  if (context.book.owner > 0 && design.collate == book::Collate::Section &&
      (first.part > 1 || context.book.is_continued))
    display.kicker += context.words.text("caption.joint") + part_title(context.book, first);
  if (design.credit && !design.has_page(book::Matter::Copyright))
    display.credit = context.words.text("book.made_with");
  // A book of one section needs no opener besides this page.
  if (context.style.openers && context.book.sections.size() == 1 && first.title.empty() &&
      !context.book.hide_levels)
    describe_section(display, context, first);
  add_display_page(plan, std::move(display));
}

void add_opener(PagePlan& plan, const book::Section& section) {
  const Context& context = plan.context;
  const std::vector<book::Section>& sections = context.book.sections;
  const book::TypeSizes& sizes = context.style.sizes;
  const book::Art& art = section.look.artwork.opener;
  DisplayPage display{.art = art,
                      .title = section_title(context.book, section),
                      .title_size = (2 * sizes.title + sizes.heading) / 3,
                      .device = {&section, static_cast<int>(section.entries.size()), art.theme}};
  const bool is_calendar = fills_calendar(context.book, section);
  if (sections.size() > 1 && !is_calendar) {
    display.kicker =
        context.words.text("opener.part", {{"number", static_cast<int>(&section - sections.data()) + 1}});
  }
  describe_section(display, context, section);
  // Each month would say the same.
  if (is_calendar && !section.practises) display.paragraphs.clear();
  explain_section(display, context, section);
  if (is_calendar) show_calendar(display, plan, section);
  if (!has_one_kind(context.book) && section.title.empty() && !is_dated(context.book) && display.level)
    display.title = kind_name(context.words, kind_of(section));
  if (display.level && display.title != level_name(context.words, *display.level)) {
    display.subtitle = level_name(context.words, *display.level);
  }
  add_display_page(plan, std::move(display));
}

}  // namespace gridpress::layout
