#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "cli/page_reading.h"
#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using Sums = PrintRun;

struct PrintedSum {
  std::string text;
  int first = 0;
  std::string sign;
  int second = 0;

  /// -1 for a remainder.
  int answer() const {
    if (sign == "+") return first + second;
    if (sign == "−") return first - second;
    if (sign == "×" || sign == "·") return first * second;
    return second > 0 && first % second == 0 ? first / second : -1;
  }
};

/// Those in the page's one grid, by cell. Each must leave the lower half of its cell empty.
std::map<int, PrintedSum> sums_on(const Pdf& pdf, int page, int size) {
  const PdfBox frame = frames_on(pdf.render(page)).at(0);
  const double cell = frame.width() / size;
  std::map<int, PrintedSum> sums;
  for (const auto& [text, box] : pdf.words(page)) {
    if (!holds_middle(frame, box)) continue;
    const auto row = static_cast<int>((box.middle_y() - frame.top) / cell);
    const auto column = static_cast<int>((box.left - frame.left) / cell);
    EXPECT_LT(box.right, frame.left + (column + 1) * cell) << text;
    EXPECT_LT(box.bottom, frame.top + (row + 0.5) * cell) << text;
    std::smatch parts;
    if (!std::regex_match(text, parts, std::regex(R"((\d+)(\D+)(\d+))"))) throw std::runtime_error(text);
    sums[row * size + column] = {text, std::stoi(parts[1]), parts[2], std::stoi(parts[3])};
  }
  return sums;
}

TEST_F(Sums, EveryPrintedQuestionGivesItsDigit) {
  struct Case {
    std::string flags;
    int size;
    int largest;
    std::set<std::string> signs;
  };
  for (const auto& [flags, size, largest, signs] :
       {Case{"multiply,divide", 9, 100, {"×", "÷"}}, Case{"add,subtract", 6, 20, {"+", "−"}},
        Case{"divide,multiply --questions-up-to 30 --language de", 9, 30, {"·", ":"}},
        Case{"subtract --questions-up-to 50", 12, 50, {"−"}}}) {
    build("--template worksheet --difficulty easy --count 1 --pupils 3 --sheets same --seed 1 --size " +
          std::to_string(size) + " --questions " + flags);
    const Pdf sheets = pdf("b");
    const std::string givens = listed("puzzle").front();
    std::set<std::string> seen_signs;
    std::set<std::string> versions;
    for (int page = 1; page <= 3; ++page) {
      std::string worked(givens.size(), '.');
      std::string version;
      std::set<std::string> texts;
      const std::map<int, PrintedSum> sums = sums_on(sheets, page, size);
      for (const auto& [cell, sum] : sums) {
        worked[cell] = std::string("?123456789ABC").at(sum.answer());
        EXPECT_LE(std::max(sum.first, sum.second), largest) << sum.text;
        EXPECT_GT(std::min(sum.first, sum.second), sum.sign == "+" || sum.sign == "−" ? 0 : 1) << sum.text;
        seen_signs.insert(sum.sign);
        texts.insert(sum.text);
        version += sum.text;
      }
      EXPECT_EQ(worked, givens) << flags;
      EXPECT_GT(10 * texts.size(), 8 * sums.size()) << flags;
      versions.insert(version);
    }
    EXPECT_EQ(seen_signs, signs);
    EXPECT_EQ(versions.size(), 3U) << flags;
  }
}

TEST_F(Sums, TheSheetSaysWhatToDoAndTheListAndKeyAgreeWithIt) {
  build("--template worksheet --size 6 --count 1 --questions divide");
  EXPECT_THAT(pdf("b").text(), HasSubstr("First work out each sum"));
  std::map<std::string, std::string> printed;
  for (const auto& [cell, sum] : sums_on(pdf("b"), 1, 6)) printed[std::to_string(cell)] = sum.text;
  EXPECT_EQ(listed<decltype(printed)>("questions").front(), printed);
  const Pdf key = pdf("b.solutions");
  EXPECT_EQ(cells_in(key, 1, frames_on(key.render(1, 144)).at(0), 6), listed("solution").front());
}

TEST_F(Sums, NoMarkRunsThroughOne) {
  build(
      "--template worksheet --variant thermo --size 6 --difficulty beginner --count 3 --layout 1 --seed 1 "
      "--questions add");
  const Pdf sheets = pdf("b");
  int on_marks = 0;
  for (int page = 1; page <= 3; ++page) {
    const GreyPage picture = sheets.render(page, 144);
    const PdfBox frame = frames_on(picture).at(0);
    const double side = frame.width() / 6;
    for (const auto& [cell, sum] : sums_on(sheets, page, 6)) {
      const int row = cell / 6;
      const auto grey_at = [&, column = cell % 6](double depth) {
        return picture.at(frame.left + (column + 0.5) * side, frame.top + (row + depth) * side);
      };
      on_marks += grey_at(0.45) < 240;
      EXPECT_GT(grey_at(0.36), 250) << sum.text << ", just under its sign";
    }
  }
  EXPECT_GT(on_marks, 0);
}

TEST_F(Sums, OnASlideTheyFillTheirCellsWidth) {
  build("--template slides --size 9 --count 1 --questions divide --seed 1");
  const Pdf slides = pdf("b");
  double widest = 0;
  for (const auto& [cell, sum] : sums_on(slides, 1, 9))
    widest = std::max(widest, word_on(slides, 1, sum.text).box.width());
  EXPECT_GT(widest, 0.75 * frames_on(slides.render(1)).at(0).width() / 9);
}

TEST_F(Sums, AListWithAWrongSumIsRefused) {
  const auto record = [](const std::string& sum) {
    return R"({"format":1,"puzzle":"1...............","size":4,"questions":{"0":")" + sum + "\"}}\n";
  };
  scratch_.write("a.jsonl", record("9÷3"));
  expect_refusal("--source a.jsonl", 2, "no sum that gives the 1 in cell 0");
}

TEST_F(Sums, WhatCannotBePrintedSaysWhatToChange) {
  expect_refusal("--questions subtract --questions-up-to 5", 2, "use `questions_up_to: 10`");
  expect_refusal("--questions divide --layout 6", 2, "use `layout: 2`");
  expect_refusal("--questions add --variant killer", 2, "use `questions: none`");
  expect_refusal("--questions add --symbols animals", 2, "use `questions: none`, or leave out `symbols`");
  EXPECT_THAT(build("--questions multiply --count 1"), HasSubstr("add `divide` to `questions`"));
}

TEST_F(Sums, OwnSymbolsThatAreSumsAreNotCalledWords) {
  build("--template worksheet --size 4 --count 1 --symbols 8-7,1+1,9-6,2x2");
  EXPECT_THAT(pdf("b").text(), ::testing::AllOf(HasSubstr("each symbol"), Not(HasSubstr("word"))));
}

}  // namespace
}  // namespace gridpress::testing
