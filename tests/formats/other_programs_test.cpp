#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "formats/reading.h"
#include "formats/resaved.h"
#include "solve/solver.h"
#include "support/scratch.h"

namespace gridpress::formats {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::read_all;

const std::string kSample =
    "...31.4....4.8...692.6...........74..19...28..43...........3.724...5.8....5.92...";
const std::string kOtherSample =
    ".9.....6.....35.983..9.7..4..7..6.4.1.......5.4.3..9..2..1.8..995.74.....7.....1.";
const std::string kSampleSolved =
    "586319427134287956927645318258936741619574283743128695891463572462751839375892164";
const std::string kSamurai =
    "9....5.2.7.6.......16.....8.2.67.38....3.7....8.12...6.39.4.8...1.4..6.........9.59..6.....8.95.6.2."
    "..752.9.2..7.......2....8.7.......4.6..5...4....2.3.52.....68.152...8.3......39....5.8....48......1."
    "6...497.35.....53.9.7....6...9..8.4.......3.7....7.......1..7.3.914...1.7.49.2.....2..81.9.........9"
    "..6.7...4.6.97.4...63.2....7.2....52.81.6.3.....28.......1.3.5.1....6";

std::string sample_file(const std::string& name) {
  return InputFile::on_disk(testing::fixture("puzzles/" + name)).read();
}

/// In other encodings, under a title where the format has room for one, and a table with other delimiters.
std::vector<std::string> resaved_samples(const std::string& name) {
  const std::string text = sample_file(name);
  std::vector<std::string> forms = testing::in_every_encoding(text);
  if (!text.starts_with('<')) forms.push_back("Monday's puzzle\n\n" + text);
  for (const char delimiter : {';', '\t'}) {
    if (name.ends_with(".csv")) forms.push_back(testing::with_delimiter(text, delimiter));
  }
  return forms;
}

TEST(OtherPrograms, GiveTheirGivensHoweverTheyAreSavedAgain) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> samples{
      {"hodoku-library.txt", {kSample, kSample}},
      {"sadman-state.sdk", {kSample}},
      {"qqwing-compact-solution.txt", {kSample, kOtherSample}},
      {"current.opensudoku", {kSample}},
      {"pencil-grid.txt", {kSample}},
      {"candidates-729.txt", {kSample}},
      {"wrapped-list.json", {kSample, kOtherSample}},
      {"classic.ipuz", {kSample}},
      {"exchange-url.txt", {kSample}},
      {"question-marks.txt", {kSample}},
      {"samurai-21x21.csv", {kSamurai}},
      {"solo-save.sgtp",
       {"25...3....6..15.3..3876.....86...2......4......7...69.....2137..1.53..4....4...59"}},
  };
  for (const auto& [name, puzzles] : samples) {
    for (const std::string& bytes : resaved_samples(name)) {
      const testing::FileContents contents = read_all(bytes);
      EXPECT_EQ(contents.puzzles, puzzles) << name;
      EXPECT_EQ(contents.errors, "") << name;
      EXPECT_THAT(contents.notes, ::testing::Not(HasSubstr("warning"))) << name;
    }
  }
}

TEST(OtherPrograms, SolosKillersAndJigsawsKeepTheirRules) {
  for (const auto& [name, variant] :
       {std::pair{"solo-killer.txt", "killer"}, {"solo-jigsaw.txt", "jigsaw"}}) {
    for (const std::string& bytes : resaved_samples(name)) {
      const Puzzle puzzle = read_all(bytes).found.at(0).record.puzzle;
      EXPECT_EQ(puzzle.kind().variant->name, variant);
      EXPECT_EQ(solve::solve(puzzle).status, solve::Status::Unique);
    }
  }
  EXPECT_THAT(read_all("2x3k:zj,_baa_b,7_14b").errors, HasSubstr("broken"));
  EXPECT_THAT(read_all("9jx:b4_5a,c_ea").errors, HasSubstr("more than one of the rules"));
}

TEST(OtherPrograms, AnIdOfUnequalIsAFutoshiki) {
  for (const std::string& bytes : resaved_samples("unequal.txt")) {
    const testing::FileContents read = read_all(bytes);
    ASSERT_EQ(read.found.size(), 1U) << read.errors;
    EXPECT_EQ(solve::solve(read.found[0].record.puzzle).status, solve::Status::Unique);
  }
}

TEST(OtherPrograms, AFormatThatIsNotReadIsNamed) {
  for (const auto& [name, format] : {std::pair{"latex-sudoku.tex", "LaTeX"},
                                     {"fpuzzles.json", "f-puzzles"},
                                     {"ksudoku.xml", "KSudoku"},
                                     {"progress.sdx", ".sdx"}}) {
    for (const std::string& bytes : resaved_samples(name)) {
      const testing::FileContents contents = read_all(bytes);
      EXPECT_THAT(contents.puzzles, IsEmpty()) << name;
      EXPECT_THAT(contents.errors,
                  AllOf(HasSubstr(format), HasSubstr("a row a line"), ::testing::Not(HasSubstr("cells"))));
    }
  }
  EXPECT_THAT(read_all("https://sudokupad.app/abc123").errors, HasSubstr("SudokuPad"));
  EXPECT_THAT(read_all(R"({"kind":["http://ipuz.org/crossword#1"],"puzzle":[[1]]})").errors,
              HasSubstr("ipuz crossword"));
}

TEST(OtherPrograms, AFieldThatMayStateARuleIsNamed) {
  for (const std::string& bytes : resaved_samples("thermo-record.json"))
    EXPECT_THAT(read_all(bytes).notes, HasSubstr(R"(warning: the field "thermos" is not read)"));
  const std::string puzzle = R"("puzzle":")" + kSample + '"';
  EXPECT_THAT(read_all(R"({"antiknight":true,"list":[{)" + puzzle + "}]}").notes, HasSubstr("antiknight"));
  EXPECT_THAT(read_all(R"({"constraints":[{"rule":"arrow"}],)" + puzzle + '}').notes,
              HasSubstr("constraints"));
  EXPECT_EQ(read_all(R"({"title":"Monday","diagonal":false,)" + puzzle + '}').notes, "");
  EXPECT_EQ(
      read_all(R"({"variant":"x","list":[{)" + puzzle + "}]}").found.at(0).record.puzzle.kind().variant->name,
      "x");
}

TEST(OtherPrograms, JsonHoldsPuzzlesAtAnyDepthButLosesNone) {
  const std::string both = '"' + kSample + "\",\"" + kOtherSample + '"';
  EXPECT_THAT(
      read_all(R"({"data":{"easy":[)" + both + R"(]},"solutions":[")" + kSampleSolved + "\"]}").puzzles,
      ElementsAre(kSample, kOtherSample));
  EXPECT_THAT(read_all(R"({"board":[[1,null,"",0],[0,2,0,0],[0,0,3,0],[0,0,0,4]]})").puzzles,
              ElementsAre("1....2....3....4"));
  EXPECT_THAT(read_all(R"({"list":[)" + both + R"(,"12.4"]})").errors, HasSubstr("holds no whole puzzle"));
  EXPECT_THAT(read_all("{\n\"a\": 1,\n\"b\" 2\n}").errors,
              HasSubstr("f:3: error: this record is not valid JSON"));
}

TEST(OtherPrograms, WhatStandsBesideAPuzzleNeitherReplacesItNorPassesInSilence) {
  const testing::FileContents game =
      read_all(R"({"grid":"5)" + kSample.substr(1) + R"(","clues":")" + kSample + "\"}");
  EXPECT_THAT(game.puzzles, ElementsAre(kSample));
  EXPECT_THAT(read_all(R"({"2":")" + kSample + R"(","10":")" + kOtherSample + "\"}").puzzles,
              ElementsAre(kSample, kOtherSample));
  EXPECT_EQ(read_all(kOtherSample + ' ' + sample_file("exchange-url.txt")).puzzles.at(0), kOtherSample);
  EXPECT_THAT(read_all(sample_file("classic.ipuz").insert(1, R"("thermos":[[1,2]],)")).notes,
              HasSubstr("thermos"));
}

TEST(OtherPrograms, AnswersAtTheEndAreNoPuzzles) {
  const std::string other_solved =
      "795481362614235798382967154837596241129874635546312987263158479951743826478629513";
  const testing::FileContents contents =
      read_all(kSample + '\n' + kOtherSample + '\n' + kSampleSolved + '\n' + other_solved);
  EXPECT_THAT(contents.puzzles, ElementsAre(kSample, kOtherSample));
  EXPECT_THAT(contents.notes, HasSubstr("f:3: note: full grids"));
  EXPECT_THAT(read_all(kOtherSample + '\n' + kSampleSolved).puzzles,
              ElementsAre(kOtherSample, kSampleSolved));
  EXPECT_THAT(read_all(kSample + "\n5" + kSample.substr(1)).notes, HasSubstr("progress"));
}

TEST(OtherPrograms, APlusBetweenRowsIsNoPlayersDigit) {
  std::string line = kOtherSample;
  for (std::size_t at = 72; at > 0; at -= 9) line.insert(at, "+");
  EXPECT_THAT(read_all(line).puzzles, ElementsAre(kOtherSample));
}

TEST(OtherPrograms, ASamuraiMayHaveEmptyCellsButNoDigitBetweenItsGrids) {
  std::string sheet = sample_file("samurai-21x21.csv");
  EXPECT_THAT(read_all(testing::replaced(sheet, '0', "")).puzzles, ElementsAre(kSamurai));
  sheet[20] = '4';
  EXPECT_THAT(read_all(sheet).errors, HasSubstr("row 1, column 11 lies between the grids"));
}

}  // namespace
}  // namespace gridpress::formats
