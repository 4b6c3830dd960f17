#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "cli/page_reading.h"
#include "cli/print_run.h"

// Hidden words, read back from the PDF.
namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// The only grid of a page, as a solver sees it.
struct WordGrid {
  WordGrid(const Pdf& pdf, int page, int size) {
    const GreyPage grey = pdf.render(page, 100);
    const PdfBox frame = frames_on(grey).at(0);
    const double side = frame.width() / size;
    cells = cells_in(pdf, page, frame, size);
    for (int index = 0; index < size * size; ++index) {
      const int row = index % size;
      const int cell = row * size + index / size;
      // The frame's black line runs along the top or the left of each of its cells, away from the letter.
      const auto is_crossed = [&](int across, int down) {
        for (int step = 9; step < 20; ++step) {
          const double x = cell % size + (across != 0 ? step / 200.0 : 0.5);
          const double y = row + (down != 0 ? step / 200.0 : 0.5);
          if (grey.at(frame.left + x * side, frame.top + y * side) < 128) return true;
        }
        return false;
      };
      if (is_crossed(1, 0) || is_crossed(0, 1)) marked += cells[cell];
    }
    under = line_in(pdf, page, {frame.left, frame.bottom, frame.right, frame.bottom + 24});
    std::erase(under, ' ');
  }

  std::string cells;
  std::string marked;  ///< The framed cells, column by column.
  std::string under;
};

class Wordoku : public PrintRun {
 protected:
  static std::string small(const std::string& flags) {
    return "--seed 1 --size 6 --difficulty easy --front none --layout 1 --solutions-layout 1 " + flags;
  }

  void expect_words(const std::vector<std::string>& words, const std::vector<std::string>& letters) const {
    const Pdf book = pdf("b");
    ASSERT_EQ(listed("word"), words);
    for (std::size_t index = 0; index < words.size(); ++index) {
      const WordGrid puzzle(book, listed<int>("page")[index], 6);
      const WordGrid answer(book, listed<int>("solution_page")[index], 6);
      EXPECT_EQ(answer.marked, words[index]);
      EXPECT_EQ(answer.under, words[index]);
      EXPECT_EQ(puzzle.under, letters[index]);
      EXPECT_EQ(puzzle.marked.size(), 6U);
      EXPECT_GE(std::ranges::count(puzzle.marked, '.'), 2) << puzzle.marked;
      for (std::size_t cell = 0; cell < puzzle.cells.size(); ++cell)
        EXPECT_TRUE(puzzle.cells[cell] == '.' || puzzle.cells[cell] == answer.cells[cell]) << cell;
    }
  }
};

TEST_F(Wordoku, EachAnswerSpellsItsWordInTheMarkedLine) {
  for (const std::string line : {"row", "column", "diagonal"}) {
    EXPECT_EQ(build(small("--count 2 --variant x --words Planet,garden --hidden-word " + line)), "");
    expect_words({"PLANET", "GARDEN"}, {"AELNPT", "ADEGNR"});
    EXPECT_THAT(listed("word_line"), Each(HasSubstr(line)));
  }
}

TEST_F(Wordoku, OneWordAsSymbolsIsNamedOnlyByTheAnswers) {
  EXPECT_EQ(build(small("--count 2 --symbols PLANET --hidden-word any")), "");
  expect_words({"PLANET", "PLANET"}, {"AELNPT", "AELNPT"});
  for (const std::string look : {"--front rules", "--template worksheet"}) {
    build("--size 6 --count 2 --symbols PLANET --hidden-word any --solutions none " + look);
    const std::string text = pdf("b").text();
    EXPECT_THAT(text, AllOf(HasSubstr("each letter"), HasSubstr("framed"), Not(HasSubstr("P, L, A"))));
  }
}

TEST_F(Wordoku, AWordInAlphabeticalOrderIsNotListedSo) {
  build(small("--count 1 --words ALMOST"));
  std::string letters = WordGrid(pdf("b"), listed<int>("page")[0], 6).under;
  EXPECT_NE(letters, "ALMOST");
  std::ranges::sort(letters);
  EXPECT_EQ(letters, "ALMOST");
}

TEST_F(Wordoku, APersianWordReadsFromTheRight) {
  build("--seed 1 --size 4 --count 1 --front none --solutions-layout 1 --words کتاب --hidden-word row");
  const Pdf book = pdf("b");
  const int page = listed<int>("solution_page")[0];
  const PdfBox frame = frames_on(book.render(page, 100)).at(0);
  const double top = frame.top + (listed("word_line")[0].back() - '1') * frame.height() / 4;
  EXPECT_EQ(line_in(book, page, {frame.left, top, frame.right, top + frame.height() / 4}), "ب ا ت ک ");
}

TEST_F(Wordoku, TheSeedGivesTheSamePuzzlesAndTheListTheSameBook) {
  build(small("--count 3"));
  const std::vector<std::string> plain = listed("puzzle");
  build(small("--count 3 --words planet,garden,winter --hidden-word column"));
  EXPECT_EQ(listed("puzzle"), plain);
  const std::string text = pdf("b").text();
  const std::string list = scratch_.read("b.puzzles.jsonl");
  scratch_.write("old.jsonl", list);
  EXPECT_EQ(build(small("--source old.jsonl")), "");
  EXPECT_EQ(pdf("b").text(), text);
  EXPECT_EQ(scratch_.read("b.puzzles.jsonl"), list);
  build(small("--source old.jsonl --hidden-word none"));
  EXPECT_THAT(scratch_.read("b.puzzles.jsonl"), Not(HasSubstr("word")));
}

TEST_F(Wordoku, AListRunsOnThroughSectionsAndVolumesAndThenStartsAgain) {
  scratch_.write("b.yaml",
                 "{size: 4, count: 1, volumes: 2, words: [LION, BEAR, WOLF], front: none,\n"
                 " sections: [{difficulty: beginner}, {difficulty: easy}]}");
  build("b.yaml");
  EXPECT_THAT(listed("word", "b-1"), ElementsAre("LION", "BEAR"));
  EXPECT_THAT(listed("word", "b-2"), ElementsAre("WOLF", "LION"));
  EXPECT_THAT(build(small("--count 3 --words planet,garden")),
              HasSubstr("ends after 2 words, and starts again with puzzle 3"));
}

TEST_F(Wordoku, PupilsWithOnePuzzleHaveOneWord) {
  const std::string flags = small("--pupils 2 --count 2 --words planet,garden,winter");
  EXPECT_EQ(build(flags), "");
  EXPECT_THAT(listed("word"), ElementsAre("planet", "garden", "winter", "planet"));
  build(flags + " --sheets same");
  EXPECT_THAT(listed("word"), ElementsAre("planet", "garden", "planet", "garden"));
}

TEST_F(Wordoku, ReadsAFileAsNotepadOrExcelSavesIt) {
  scratch_.write("words.csv", "\xEF\xBB\xBFPlanet;;\r\n\r\n \"e\xCC\x81toile\"\r\nT-shirr\r\n");
  expect_refusal(small("--count 2 --words words.csv"), 2,
                 "words.csv:4: error: `T-SHIRR` has R more than once");
  scratch_.write("words.csv", "\xEF\xBB\xBFPlanet;;\r\n\r\n \"e\xCC\x81toile\"\r\n");
  build(small("--count 2 --words words.csv"));
  EXPECT_THAT(listed("word"), ElementsAre("PLANET", "ÉTOILE"));
}

TEST_F(Wordoku, WarnsOfALineThatIsAllGiven) {
  scratch_.write("full.txt", "1234341243212.43");
  EXPECT_THAT(build("--source full.txt --words LION --hidden-word diagonal"),
              HasSubstr("spell its whole word"));
  scratch_.write("twice.txt", "123434122143432.");
  expect_refusal("--source twice.txt --words LION --hidden-word diagonal", 2, "may hold a letter twice");
}

TEST_F(Wordoku, RefusesWhatCannotSpellAWord) {
  expect_refusal(small("--words planet,moon"), 2, "`moon` has 4 letters, but a 6×6 puzzle needs 6");
  expect_refusal(small("--words Tomato"), 2, "`TOMATO` has T more than once");
  expect_refusal(small("--words planet --hidden-word diagonal"), 2, "variant: x");
  expect_refusal(small("--words planet --variant killer"), 2, "go by the values of digits");
  expect_refusal("--words education --variant samurai", 2, "samurai cannot hide a word");
  expect_refusal(small("--hidden-word row"), 2, "there is no word to hide");
  expect_refusal(small("--hidden-word row --symbols shapes"), 2, "there is no word to hide");
  build(small("--count 1"));
  expect_refusal("--source b.puzzles.jsonl --hidden-word row", 2, "does not list a word");
  expect_refusal("--source b.puzzles.jsonl --words lion", 2, "`lion` has 4 letters");
}

TEST_F(Wordoku, ThePlayerHasTheLettersOfThePage) {
  build(small("--count 2 --words PLANET,GARDEN --play"));
  const std::string html = scratch_.read("b.html");
  const std::size_t start = html.find("{\"title\":");
  const auto book = nlohmann::json::parse(html.substr(start, html.find("</script>", start) - start));
  for (const nlohmann::json& puzzle : book.at("puzzles")) {
    std::string cells;
    for (const char digit : puzzle.at("solution").get<std::string>())
      cells += book.at("glyphs").at(puzzle.at("glyphs").get<int>()).at(digit - '1').at("text");
    const int page = listed<int>("solution_page").at(puzzle.at("number").get<int>() - 1);
    EXPECT_EQ(cells, WordGrid(pdf("b"), page, 6).cells);
  }
}

}  // namespace
}  // namespace gridpress::testing
