#include "layout/cover/wording.h"

#include "layout/page/book_names.h"

namespace gridpress::layout {

std::string cover_subtitle(const CoverKit& kit) {
  const book::Design& design = kit.book.design;
  if (!design.subtitle.empty()) return design.subtitle;
  const bool boasts = design.includes_answers() && cover_large_print(kit).empty();
  return after_period(kit.book, boasts ? kit.context.words.text("cover.with_solutions") : "");
}

std::string cover_joint(const text::Catalogue& words) {
  return words.number(0) == "0" ? "  •  " : words.text("caption.joint");
}

std::string cover_levels(const CoverKit& kit) {
  const text::Catalogue& words = kit.context.words;
  if (kit.levels.size() > 3) {
    return words.text("book.level_range", {{"low", level_name(words, kit.levels.front().level)},
                                           {"high", level_name(words, kit.levels.back().level)}});
  }
  std::string names;
  for (const LevelShare& share : kit.levels)
    names += (names.empty() ? "" : cover_joint(words)) + level_name(words, share.level);
  return names;
}

std::string cover_count(const CoverKit& kit) {
  return kit.context.words.plural("book.puzzles", puzzle_count(kit.book));
}

std::string cover_volume(const CoverKit& kit) {
  const std::optional<int>& volume = kit.book.design.volume;
  return volume ? kit.context.words.text("book.volume", {{"number", *volume}}) : "";
}

std::string cover_large_print(const CoverKit& kit) {
  constexpr double kLargePrint = 16;
  return kit.book.design.style->sizes.smallest >= kLargePrint ? kit.context.words.text("cover.large_print")
                                                              : "";
}

}  // namespace gridpress::layout
