#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "book/design.h"
#include "logic/grading/grade.h"

// A word in one line of an answer. The puzzle keeps its digits, and only their letters are its own.
namespace gridpress::book {

enum class WordLine : std::uint8_t { None, Row, Column, Diagonal, Any };
constexpr auto names_of(WordLine) { return std::array{"none", "row", "column", "diagonal", "any"}; }

struct HiddenWord {
  OwnText word;
  std::string line;         ///< "row 3", "column 5" or "rising diagonal".
  std::vector<Cell> cells;  ///< In the order of the word's letters.
  Symbols symbols;
  Digits listed;  ///< The order in which to show the symbols, which never spells the word.

  /// Of a digit in `listed`, from 1.
  Digit rank(Digit digit) const;
  /// For examples, which must not share the puzzle's own lettering.
  Symbols listed_symbols() const;
};

/// Reports a kind that cannot hide words, and words that do not suit it.
void check_words(std::span<const OwnText> words, const Kind& kind, Diagnostics& diagnostics);
Diagnostic no_diagonal(const Kind& kind);

/// Puts a word that suits the puzzle in the line called `earlier`, or else in the one with the fewest givens.
/// Nothing if a diagonal is asked for, and each has a digit twice.
std::optional<HiddenWord> hide(const OwnText& word, const logic::GradedPuzzle& puzzle, WordLine lines,
                               const std::string& earlier = {});

}  // namespace gridpress::book
