#include "config/words_reader.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/letters.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "config/matter_reader.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

/// One capital among small letters would show where a word starts.
book::WordList in_one_case(std::vector<book::OwnText> words, const std::string& language) {
  if (std::ranges::any_of(words,
                          [](const book::OwnText& word) { return word.text != lower_case(word.text); })) {
    for (book::OwnText& word : words) word.text = upper_case_in(language, word.text);
  }
  return std::make_shared<const std::vector<book::OwnText>>(std::move(words));
}

/// Null unless each is one letter.
book::WordList word_spelt_by(const book::Symbols& symbols, const std::string& language) {
  std::string word;
  for (const book::OwnSymbol& own : symbols.own) {
    if (letters_of(own.text).size() > 1) return nullptr;
    word += own.text;
  }
  return word.empty() ? nullptr : in_one_case({{word, symbols.place}}, language);
}

}  // namespace

book::WordList read_word_list(const Node& node, const std::string& language) {
  std::vector<book::OwnText> words;
  for (const auto& [line, place] : read_lines(node, "word")) {
    std::string text = with_plain_commas(line);
    // Spreadsheets part their cells with these too, and a flag may have a list's brackets.
    std::ranges::replace_if(
        text, [](char c) { return c == ';' || c == '\t' || c == '[' || c == ']'; }, ',');
    for (const std::string_view word : split(text, ',')) {
      if (!letters_of(word).empty()) words.push_back({std::string(trim(word)), place});
    }
  }
  return words.empty() ? nullptr : in_one_case(std::move(words), language);
}

void settle_words(book::SectionSpec& section, const std::string& language, bool states_symbols,
                  bool knows_kind, Diagnostics& diagnostics) {
  using book::WordLine;
  Diagnostics found;
  if (!section.hidden_word && section.words) section.hidden_word = WordLine::Any;
  if (!section.hidden_word && (states_symbols || !section.source)) section.hidden_word = WordLine::None;
  if (section.hidden_word == WordLine::None) {
    // A section may opt out of the book's words.
    if (section.words && !section.places.contains("sections"))
      found.warning({.key = "words"}, "with `hidden_word: none`, `words` has no effect",
                    "leave out one of them");
    section.words = nullptr;
  } else if (section.words && states_symbols && section.look.symbols.set != book::SymbolSet::Own) {
    found.warning({.key = "symbols"}, "a wordoku has the letters of its `words`, so `symbols` has no effect",
                  "leave out one of them");
  } else if (!section.words) {
    section.words = word_spelt_by(section.look.symbols, language);
    // A list that could not be read has had its own error.
    if (!section.words && !section.source && diagnostics.error_count() == 0)
      found.error({.key = "hidden_word"}, "there is no word to hide",
                  "give `words`, or one word as `symbols`");
  }
  if (section.words) {
    // These stand in while pages are tried out without puzzles.
    section.look.symbols = {.set = book::SymbolSet::Letters, .hides_word = true};
    if (knows_kind) {
      const Kind& kind = section.recipe.kind;
      book::check_words(*section.words, kind, found);
      if (section.hidden_word == WordLine::Diagonal &&
          std::ranges::count(kind.variant->extra_houses, HouseKind::Diagonal) == 0)
        found.add(book::no_diagonal(kind));
    }
  }
  for (const Diagnostic& problem : found.all()) diagnostics.add(book::located(problem, section.places));
}

}  // namespace gridpress::config
