#include "app/book/word_dealer.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/strings.h"

namespace gridpress::app {

void WordDealer::deal(book::Book& book, const book::Contents& contents, Diagnostics& diagnostics) {
  // Sheet by sheet, so that a pupil gets a run of the list and meets no word twice too soon.
  std::multimap<int, std::pair<book::Entry*, const book::SectionSpec*>> waiting;
  Diagnostics faults;
  for (book::Section& section : book.sections) {
    const book::SectionSpec& asked = contents.sections[section.spec_index];
    const bool is_listed =
        asked.hidden_word != book::WordLine::None &&
        std::ranges::all_of(section.entries, [](const book::Entry& entry) { return entry.word != nullptr; });
    Diagnostics found;
    if (asked.words) {
      book::check_words(*asked.words, section.entries.front().puzzle.kind(), found);
    } else if (!is_listed && asked.hidden_word.value_or(book::WordLine::None) != book::WordLine::None) {
      found.error({.key = "hidden_word"}, "the source does not list a word for each puzzle", "give `words`");
    }
    for (book::Entry& entry : section.entries) {
      if (!asked.words && is_listed) {
        book::check_words({&entry.word->word, 1}, entry.puzzle.kind(), found);
      } else {
        entry.word = nullptr;
      }
      if (asked.words || is_listed) waiting.emplace(entry.sheet, std::pair(&entry, &asked));
    }
    for (const Diagnostic& problem : found.all()) faults.add(book::located(problem, asked.places));
  }
  faults.throw_if_errors(Failure::BadInput);

  bool has_warned = false;
  for (const auto& [sheet, puzzle] : waiting) {
    const auto [entry, asked] = puzzle;
    const std::optional<book::HiddenWord> hidden =
        book::hide(asked->words ? next_word(asked->words, *entry, diagnostics) : entry->word->word, *entry,
                   asked->hidden_word.value_or(book::WordLine::Any), entry->word ? entry->word->line : "");
    if (!hidden)
      throw Error(Failure::BadInput, {book::located(book::no_diagonal(entry->puzzle.kind()), asked->places)});
    entry->word = std::make_shared<const book::HiddenWord>(*hidden);
    const auto is_given = [&givens = entry->puzzle.givens](Cell cell) { return givens[cell] != kBlank; };
    if (!std::ranges::all_of(hidden->cells, is_given) || std::exchange(has_warned, true)) continue;
    diagnostics.add(book::located(
        {{.key = "hidden_word"},
         "the givens of puzzle " + std::to_string(entry->printed_number()) + " spell its whole word",
         "use `hidden_word: any`, a harder level or another `seed`",
         Severity::Warning},
        asked->places));
  }
}

const book::OwnText& WordDealer::next_word(const book::WordList& words, const book::Entry& entry,
                                           Diagnostics& diagnostics) {
  Progress& progress = progress_[words];
  const auto [known, is_new] = progress.by_id.try_emplace(puzzle_id(entry.puzzle), progress.dealt);
  if (is_new) ++progress.dealt;
  // Whoever gives a word as `symbols` means it for all puzzles.
  if (progress.by_sheet[entry.sheet]++ == words->size() && words->back().place.key != "symbols") {
    diagnostics.warning(words->back().place,
                        "the list ends after " + counted(std::ssize(*words), "word") +
                            ", and starts again with puzzle " + std::to_string(entry.printed_number()),
                        "add more `words`, or lower `count`");
  }
  return (*words)[known->second % words->size()];
}

}  // namespace gridpress::app
