#include "book/wordoku.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/letters.h"
#include "base/rng.h"
#include "base/strings.h"
#include "base/utf8.h"

namespace gridpress::book {
namespace {

/// Empty if there is none.
std::string obstacle_to_words(const Variant& variant) {
  if (variant.grids.size() > 1) return "its grids share their letters, and have no line in common";
  const auto ignores_values = [](const Rule* rule) { return rule->traits().allows_relabelling; };
  return std::ranges::all_of(variant.rules, ignores_values)
             ? ""
             : "its rules go by the values of digits, which letters lack";
}

std::optional<Diagnostic> fault_of(const OwnText& word, int size) {
  const std::vector<std::string> letters = letters_of(lower_case_in("", word.text));
  if (std::ssize(letters) != size) {
    return Diagnostic{word.place,
                      fmt::format("`{0}` has {1}, but a {2}×{2} puzzle needs {2}", word.text,
                                  counted(std::ssize(letters), "letter"), size),
                      fmt::format("use a word of {} different letters, or another `size`", size)};
  }
  const bool has_dotted_capital = word.text.find("İ") != std::string::npos;
  for (const std::string& letter : letters) {
    if (std::ranges::count(letters, letter) == 1) continue;
    return Diagnostic{word.place,
                      fmt::format("`{}` has {} more than once", word.text,
                                  upper_case_in(has_dotted_capital ? "tr" : "", letter)),
                      "use a word whose letters all differ"};
  }
  return std::nullopt;
}

struct Spelling {
  std::string line;
  std::vector<Cell> cells;
  Digits digits;
};

/// Those that hold every digit, from where the word's script starts; columns from the top.
std::vector<Spelling> spellings(const Digits& solution, int size, WordLine wanted, bool leftwards) {
  std::vector<Spelling> all;
  const auto add = [&](WordLine line, std::string name, int first, int step) {
    if (wanted != line && wanted != WordLine::Any) return;
    Spelling spelling{std::move(name)};
    DigitSet seen;
    for (int index = 0; index < size; ++index) {
      spelling.cells.push_back(static_cast<Cell>(first + index * step));
      seen.insert(spelling.digits.emplace_back(solution[spelling.cells.back()]));
    }
    if (seen.size() == size) all.push_back(std::move(spelling));
  };
  const int start = leftwards ? size - 1 : 0;
  const int onward = leftwards ? -1 : 1;
  for (int index = 0; index < size; ++index) {
    add(WordLine::Row, fmt::format("row {}", index + 1), index * size + start, onward);
    add(WordLine::Column, fmt::format("column {}", index + 1), index, size);
  }
  // With one alone, its givens would too often tell the word.
  add(WordLine::Diagonal, leftwards ? "rising diagonal" : "falling diagonal", start, size + onward);
  add(WordLine::Diagonal, leftwards ? "falling diagonal" : "rising diagonal", (size - 1) * size + start,
      onward - size);
  return all;
}

/// By the alphabet, unless that spells the word from either end, as with ALMOST.
Digits listing_order(const Symbols& symbols, const Digits& spelt) {
  Digits order(spelt.size());
  for (const Digit digit : spelt) {
    order[std::ranges::count_if(symbols.own, [&](const OwnSymbol& other) {
      return is_earlier_letter(other.text, symbols.own[digit - 1].text);
    })] = digit;
  }
  for (Rng rng(1); order == spelt || std::equal(order.rbegin(), order.rend(), spelt.begin());)
    rng.shuffle(order);
  return order;
}

}  // namespace

Digit HiddenWord::rank(Digit digit) const {
  return static_cast<Digit>(std::ranges::find(listed, digit) - listed.begin() + 1);
}

Symbols HiddenWord::listed_symbols() const {
  Symbols sorted = symbols;
  for (const Digit digit : listed) sorted.own[rank(digit) - 1] = symbols.own[digit - 1];
  return sorted;
}

void check_words(std::span<const OwnText> words, const Kind& kind, Diagnostics& diagnostics) {
  if (const std::string obstacle = obstacle_to_words(*kind.variant); !obstacle.empty()) {
    return diagnostics.error({.key = "variant"}, kind.variant->name + " cannot hide a word: " + obstacle,
                             "choose another `variant`, or give these puzzles `hidden_word: none`");
  }
  constexpr int kMostNamed = 10;
  int faults = 0;
  for (const OwnText& word : words) {
    const std::optional<Diagnostic> fault = fault_of(word, kind.size);
    if (fault && ++faults <= kMostNamed) diagnostics.add(*fault);
  }
  if (faults <= kMostNamed) return;
  diagnostics.error({.key = "words"}, fmt::format("{} words in all do not suit these puzzles", faults),
                    fmt::format("keep only words of {} different letters", kind.size));
}

Diagnostic no_diagonal(const Kind& kind) {
  return {{.key = "hidden_word"},
          fmt::format("a diagonal of a {} puzzle may hold a letter twice, so it cannot spell a word",
                      kind.variant->name),
          "hide it in a row or a column",
          Severity::Error,
          {{{"variant", kind.is_classic() ? "x" : kind.variant->name + "+x"}}, {{"hidden_word", "any"}}}};
}

std::optional<HiddenWord> hide(const OwnText& word, const logic::GradedPuzzle& puzzle, WordLine lines,
                               const std::string& earlier) {
  std::vector<Spelling> all =
      spellings(puzzle.solution, puzzle.puzzle.kind().size, lines, reads_leftwards(word.text));
  if (all.empty()) return std::nullopt;
  // Lots settle ties, which would otherwise all go to the top of the grid.
  const auto drawback = [&, lots = hash_text(to_line(puzzle.solution))](const Spelling& each) {
    const auto is_given = [&](Cell cell) { return puzzle.puzzle.givens[cell] != kBlank; };
    return std::tuple(each.line != earlier, std::ranges::count_if(each.cells, is_given),
                      combine(lots, hash_text(each.line)));
  };
  const Spelling& best = *std::ranges::min_element(all, {}, drawback);

  const std::vector<std::string> letters = letters_of(word.text);
  Symbols symbols{SymbolSet::Own, std::vector<OwnSymbol>(letters.size()), word.place, true};
  for (std::size_t index = 0; index < letters.size(); ++index)
    symbols.own[best.digits[index] - 1].text = letters[index];
  return HiddenWord{word, best.line, best.cells, symbols, listing_order(symbols, best.digits)};
}

}  // namespace gridpress::book
