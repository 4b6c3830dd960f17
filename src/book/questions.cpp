#include "book/questions.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/strings.h"

namespace gridpress::book {
namespace {

/// Division keeps to the times tables: those up to 10, or up to 12 once 144 is allowed.
int largest_divisor(int largest) {
  constexpr int kLargestTable = 12;
  return largest >= kLargestTable * kLargestTable ? kLargestTable : 10;
}

/// In the order of their second numbers.
std::vector<Question> sums_for(int digit, Operation operation, int largest) {
  const int most = operation == Operation::Subtract ? largest
                   : operation == Operation::Divide ? largest_divisor(largest)
                                                    : digit;
  std::vector<Question> sums;
  for (int second = 0; second <= std::min(most, largest); ++second) {
    const std::array firsts{digit - second, digit + second, digit / std::max(second, 1), digit * second};
    const Question sum{firsts.at(static_cast<std::size_t>(operation)), operation, second};
    if (sum.first <= largest && sum.gives(digit)) sums.push_back(sum);
  }
  return sums;
}

std::string digits_listed(const std::vector<int>& digits) {
  std::vector<std::string> names;
  for (const int digit : digits) names.push_back(std::to_string(digit));
  return listed(names);
}

/// The least at which every digit has a sum, and no more of them are given away than must be.
int sufficient_limit(Drill drill, int size) {
  drill.up_to = 2 * size;
  const std::vector<int> unavoidable = QuestionBank(drill, size).given_away();
  for (drill.up_to = 1;; ++*drill.up_to) {
    const QuestionBank bank(drill, size);
    if (bank.unreachable().empty() && bank.given_away() == unavoidable) return *drill.up_to;
  }
}

bool shows_numbers(const Symbols& symbols, int size) {
  const SymbolSet set = symbols.set.value_or(SymbolSet::Numbers);
  return set == SymbolSet::Numbers || set == SymbolSet::Persian || (set == SymbolSet::Digits && size <= 9);
}

}  // namespace

QuestionBank::QuestionBank(const Drill& drill, int size) : drill_(drill), piles_(size) {
  for (int digit = 1; digit <= size; ++digit) {
    std::vector<std::vector<Question>> all;
    for (const Operation operation : drill.operations) {
      std::vector<Question> sums = sums_for(digit, operation, drill.largest(operation));
      if (!sums.empty()) all.push_back(sums);
      std::erase_if(sums, [](const Question& sum) { return sum.is_giveaway(); });
      if (!sums.empty()) piles_[digit - 1].push_back(sums);
    }
    if (piles_[digit - 1].empty()) piles_[digit - 1] = all;
  }
}

std::vector<int> QuestionBank::unreachable() const {
  std::vector<int> digits;
  for (int digit = 1; digit <= std::ssize(piles_); ++digit) {
    if (piles_[digit - 1].empty()) digits.push_back(digit);
  }
  return digits;
}

std::vector<int> QuestionBank::given_away() const {
  std::vector<int> digits;
  for (int digit = 1; digit <= std::ssize(piles_); ++digit) {
    if (!piles_[digit - 1].empty() && piles_[digit - 1].front().front().is_giveaway())
      digits.push_back(digit);
  }
  return digits;
}

bool QuestionBank::allows(const Questions& questions, const Puzzle& puzzle) const {
  return std::ssize(questions) == puzzle.clue_count() && std::ranges::all_of(questions, [&](const auto& one) {
           const Question& sum = one.second;
           return one.first < std::ssize(puzzle.givens) && puzzle.givens[one.first] != kBlank &&
                  sum.gives(puzzle.givens[one.first]) &&
                  std::ranges::count(drill_.operations, sum.operation) > 0 &&
                  std::max(sum.first, sum.second) <= drill_.largest(sum.operation);
         });
}

Questions QuestionBank::pose(const Puzzle& puzzle, Rng rng) const {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
    if (puzzle.givens[cell] != kBlank) cells.push_back(cell);
  }
  rng.shuffle(cells);
  std::vector<std::vector<std::vector<Question>>> left(piles_.size());
  std::map<Operation, int> uses;
  Questions questions;
  for (const int cell : cells) {
    auto& piles = left[puzzle.givens[cell] - 1];
    if (piles.empty()) piles = piles_[puzzle.givens[cell] - 1];
    rng.shuffle(piles);
    const auto pile =
        std::ranges::min_element(piles, {}, [&](const auto& sums) { return uses[sums.front().operation]; });
    const auto sum = pile->begin() + rng.below(static_cast<int>(pile->size()));
    questions[cell] = *sum;
    ++uses[sum->operation];
    pile->erase(sum);
    if (pile->empty()) piles.erase(pile);
  }
  return questions;
}

std::vector<Question> longest_questions(const Drill& drill, int size) {
  std::vector<Question> longest;
  for (const Operation operation : drill.operations) {
    Question& most = longest.emplace_back(Question{.operation = operation});
    for (int digit = 1; digit <= size; ++digit) {
      for (const Question& sum : sums_for(digit, operation, drill.largest(operation))) {
        if (sum.text().size() > most.text().size()) most = sum;
      }
    }
  }
  return longest;
}

void check_drill(const SectionLook& look, const Kind& kind, Diagnostics& diagnostics) {
  const Drill& drill = look.drill;
  if (drill.operations.empty()) return;
  // Leaving the key out would not do where a source brings the sums.
  const auto refuse = [&](std::string cause, std::string cure) {
    diagnostics.add({{.key = "questions"},
                     std::move(cause),
                     std::move(cure),
                     Severity::Error,
                     {{{"questions", "none"}}}});
  };
  if (kind.variant->has_labels()) {
    return refuse("the cages of " + kind.variant->name + " are sums already, and fill the same corner",
                  "choose a `variant` without cages");
  }
  if (!shows_numbers(look.symbols, kind.size)) {
    return refuse("a sum gives a number, but these puzzles have other symbols",
                  look.symbols.hides_word ? "leave out `words`" : "leave out `symbols`");
  }
  const QuestionBank bank(drill, kind.size);
  const int enough = sufficient_limit(drill, kind.size);
  if (const std::vector<int> digits = bank.unreachable(); !digits.empty()) {
    diagnostics.add({{.key = "questions_up_to"},
                     fmt::format("no such sum with numbers up to {} gives {}",
                                 drill.largest(drill.operations.back()), digits_listed(digits)),
                     "choose other `questions`, or a smaller `size`",
                     Severity::Error,
                     {{{"questions_up_to", std::to_string(enough)}}}});
  } else if (const std::vector<int> easy = bank.given_away(); !easy.empty()) {
    const Operation operation = drill.operations.front();
    const int largest = drill.largest(operation);
    const std::vector<Question> example = sums_for(easy.back(), operation, largest);
    diagnostics.note(
        {.key = "questions"},
        fmt::format("only giveaways{} make {}", example.empty() ? "" : " such as " + example.front().text(),
                    digits_listed(easy)),
        largest < enough
            ? fmt::format("raise `questions_up_to` to {}", enough)
            : fmt::format("add `{}` to `questions`", operation == Operation::Add ? "subtract" : "divide"));
  }
}

}  // namespace gridpress::book
