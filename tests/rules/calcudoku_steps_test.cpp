#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "config/catalogue_reader.h"
#include "explain/describe.h"
#include "explain/nudge.h"
#include "explain/rules.h"
#include "grid/boards.h"
#include "logic/grading/ladder.h"
#include "rules/calcudoku/fillings.h"
#include "rules/calcudoku/techniques.h"

namespace gridpress::calcudoku {
namespace {

using enum Operation;
using ::testing::HasSubstr;
using ::testing::Not;

struct SampleCage {
  Operation operation{};
  int target = 0;
  std::vector<Cell> cells;
};

/// A 6×6 with just a few cages.
class Position6 {
 public:
  explicit Position6(const std::vector<SampleCage>& cages, const std::map<Cell, Digit>& givens = {})
      : board_(puzzle_of(cages, givens)) {}

  /// Takes the steps of one row of the ladder, and tells the first.
  std::string take(logic::Technique technique, int tenths) {
    std::string told;
    for (const logic::RuleRung& row : rungs()) {
      if (row.rung.technique != technique || row.rung.ratings.low.tenths != tenths) continue;
      for (const logic::Step& step : row.rung.find(board_)) {
        if (step.technique != technique) continue;
        if (told.empty())
          told = explain::nudge(wording(), step) + ' ' + explain::describe(wording(), board_, step);
        board_.apply(step);
      }
    }
    for (std::size_t at = 0; (at = told.find("\u00A0")) != std::string::npos;) told.erase(at, 2);
    return told;
  }

  std::string left_in(Cell cell) const {
    std::string digits;
    for (const Digit digit : board_.candidates(cell)) digits += digit_char(digit);
    return digits;
  }

  const logic::Board& board() const { return board_; }
  explain::Wording wording() const { return {*config::bundled_catalogue("en"), board_.geometry()}; }

 private:
  static Puzzle puzzle_of(const std::vector<SampleCage>& cages, const std::map<Cell, Digit>& givens) {
    GeometryData data{{.size = 6, .variant = &variant()}};
    for (const auto& [operation, target, cells] : cages)
      data.constraints.push_back({&rule_of(operation), target, cells});
    Puzzle puzzle{geometry_of(data), Digits(36)};
    for (const auto& [cell, digit] : givens) puzzle.givens[cell] = digit;
    return puzzle;
  }

  logic::Board board_;
};

TEST(CalcudokuFillings, RepeatADigitOnlyOutsideALine) {
  EXPECT_EQ(fillings_of(Add, 4, std::vector<Cell>{0, 1}, 6)->size(), 2U);
  EXPECT_EQ(fillings_of(Add, 4, std::vector<Cell>{0, 1, 2}, 6)->size(), 0U);
  EXPECT_THAT(*fillings_of(Add, 4, std::vector<Cell>{0, 1, 7}, 6),
              ::testing::ElementsAre(packed(DigitSet::of(1), 0) | packed(DigitSet::of(2), 1) |
                                     packed(DigitSet::of(1), 2)));
  EXPECT_EQ(fillings_of(Divide, 2, std::vector<Cell>{0, 6}, 6)->size(), 6U);
  EXPECT_EQ(fillings_of(Subtract, 6, std::vector<Cell>{0, 6}, 6)->size(), 0U);
}

TEST(CalcudokuFillings, OfALargeCageAreSkippedWithoutLosingAny) {
  const auto fillings = fillings_of(Add, 21, std::vector<Cell>{0, 1, 2, 6, 7, 8, 12}, 6);
  ASSERT_TRUE(std::ranges::is_sorted(*fillings));
  Rng rng(1);
  for (int round = 0; round < 20; ++round) {
    const Packed options = rng.next() | rng.next();
    std::ptrdiff_t visited = 0;
    for_each_fitting(*fillings, options, [&](Packed) { ++visited; });
    EXPECT_EQ(visited, std::ranges::count_if(*fillings, [&](Packed one) { return (one & ~options) == 0; }));
  }
}

TEST(CalcudokuSteps, FillTheLastCellOfACage) {
  Position6 position({{Multiply, 20, {0, 1}}, {Subtract, 1, {14, 15}}}, {{0, 5}, {14, 3}});
  position.take(kLastInCage, 11);
  EXPECT_EQ(position.board().digits()[1], 4);
  EXPECT_EQ(position.left_in(15), "24");
  EXPECT_THAT(Position6({{Add, 3, {7}}}).take(kLastInCage, 11),
              HasSubstr("just one cell in the cage of r2c2"));
}

TEST(CalcudokuSteps, SplitAProductIntoFactors) {
  Position6 position({{Multiply, 15, {0, 1}}, {Multiply, 12, {14, 15}}});
  EXPECT_THAT(position.take(kCageFactors, 12), HasSubstr("multiply to 15. That can only be 3×5."));
  EXPECT_EQ(position.left_in(0), "35");
  const std::string told = position.take(kCageFactors, 16);
  EXPECT_THAT(told, HasSubstr("into its factors"));
  EXPECT_THAT(told, HasSubstr("2×6 or 3×4"));
  EXPECT_EQ(position.left_in(14), "2346");
}

TEST(CalcudokuSteps, KeepOnlyTheDigitsOfACombination) {
  Position6 position({{Subtract, 5, {0, 1}}, {Divide, 3, {14, 15}}});
  EXPECT_THAT(position.take(kTargetCombination, 12), HasSubstr("differ by 5. That can only be 6−1."));
  EXPECT_THAT(position.take(kTargetCombination, 16), HasSubstr("3÷1 or 6÷2"));
  EXPECT_EQ(position.left_in(14), "1236");
}

TEST(CalcudokuSteps, TryTheCombinationsAgainstTheCandidates) {
  Position6 pair({{Multiply, 12, {0, 1}}}, {{5, 6}});
  EXPECT_THAT(pair.take(kTargetCombination, 19), HasSubstr("can still hold, that can only be 3×4."));
  EXPECT_EQ(pair.left_in(0), "34");
  Position6 corner({{Multiply, 3, {0, 1, 7}}});
  corner.take(kTargetCombination, 23);
  EXPECT_EQ(corner.left_in(1), "3");
  Position6 square({{Multiply, 25, {0, 1, 6, 7}}}, {{5, 2}});
  square.take(kTargetCombination, 31);
  EXPECT_EQ(square.left_in(7), "15");
}

TEST(CalcudokuSteps, TakeADigitThatACageNeedsFromItsLine) {
  Position6 position({{Multiply, 30, {0, 1, 2}}});
  EXPECT_THAT(position.take(kCageAndLine, 27),
              HasSubstr("5 is in r1c1, r1c2 or r1c3, and so nowhere else in row 1"));
  EXPECT_EQ(position.left_in(3), "12346");
}

TEST(CalcudokuSteps, MakeACageHoldWhatItsLineNeeds) {
  Position6 position({{Subtract, 1, {0, 1}}}, {{8, 6}, {15, 6}, {22, 6}, {29, 6}});
  EXPECT_THAT(position.take(kCageAndLine, 35), HasSubstr("In row 1, 6 can only go in this cage"));
  EXPECT_EQ(position.left_in(0), "56");
}

TEST(CalcudokuSteps, AddUpALine) {
  Position6 exact({{Add, 14, {0, 1, 2, 3}}, {Multiply, 12, {4, 5}}});
  EXPECT_THAT(exact.take(kLineTotal, 33),
              HasSubstr("cages there make 14. That leaves 7 for r1c5 and r1c6 together."));
  EXPECT_EQ(exact.left_in(4), "34");
  Position6 two_lines({{Add, 17, {0, 1, 2, 6, 7}}, {Add, 18, {3, 4, 5, 10, 11}}, {Multiply, 12, {8, 9}}});
  EXPECT_THAT(two_lines.take(kLineTotal, 42), HasSubstr("row 1 and row 2 add up to 42"));
  EXPECT_EQ(two_lines.left_in(8), "34");
  // An odd difference has an odd sum.
  Position6 parity({{Add, 7, {0, 1}}, {Subtract, 1, {2, 3}}, {Multiply, 12, {4, 5}}});
  parity.take(kLineTotal, 46);
  EXPECT_EQ(parity.left_in(4), "34");
}

TEST(CalcudokuRules, NameOnlyTheSignsThatArePrinted) {
  const Position6 position({{Add, 3, {7}}, {Multiply, 15, {0, 1}}, {Divide, 2, {2, 3}}});
  const std::vector<explain::RuleText> texts = explain::rules(position.wording());
  const auto tells_cages = [](const explain::RuleText& text) { return !text.rules.empty(); };
  ASSERT_EQ(std::ranges::count_if(texts, tells_cages), 1);
  for (const std::string& text :
       {explain::rules_in_one_sentence(position.wording()), std::ranges::find_if(texts, tells_cages)->text}) {
    EXPECT_THAT(text,
                ::testing::AllOf(HasSubstr("×"), HasSubstr("÷"), Not(HasSubstr("+")), Not(HasSubstr("−"))));
  }
}

}  // namespace
}  // namespace gridpress::calcudoku
