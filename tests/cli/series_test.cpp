#include <fmt/format.h>

#include <set>
#include <string>

#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Series = PrintRun;

TEST_F(Series, EachVolumeHasItsFilesItsNumberAndItsColour) {
  build("--seed 1 --volumes 3 --volume 4 --count 80 --layout 1 --size 6 --printer kdp --paper 6x9in --cover");
  std::set<std::string> grounds;
  for (const int volume : {4, 5, 6}) {
    const std::string name = fmt::format("b-{}", volume);
    const std::string words = fmt::format("Volume {}", volume);
    EXPECT_THAT(listed<int>("volume", name), Each(volume));
    EXPECT_THAT(pdf(name).text(1), HasSubstr(words));
    const Pdf cover = pdf(name + ".cover");
    const double middle = cover.size(1).middle_x();
    std::string on_spine;
    std::string on_front;
    for (const PdfWord& word : cover.words(1)) {
      if (std::abs(word.box.middle_x() - middle) < 8) on_spine += word.text + ' ';
      if (word.box.left > middle + 8) on_front += word.text + ' ';
    }
    EXPECT_THAT(on_spine, HasSubstr(words));
    EXPECT_THAT(on_front, HasSubstr(words));
    grounds.insert(cover.run("pdftoppm -r 20 -x 2 -y 2 -W 1 -H 1 book.pdf"));
  }
  EXPECT_EQ(grounds.size(), 3U);
}

TEST_F(Series, NoPuzzleComesTwiceEvenInDisguise) {
  // Such puzzles have so few families that three books, each made alone, share several.
  const std::string keys = "--size 6 --clues 35 --count 30 ";
  build(keys + "--seed 1 --volumes 3");
  scratch_.run("cat b-?.puzzles.jsonl >all.jsonl");
  EXPECT_EQ(scratch_.run("gridpress build --source all.jsonl -o all.pdf").err, "");
  EXPECT_EQ(listed("id", "all").size(), 90U);
}

TEST_F(Series, MoreVolumesLeaveTheEarlierOnesAsTheyWere) {
  const std::string keys = "--size 6 --count 4 --cover --first-number continue ";
  build(keys + "--volumes 2");
  const std::string earlier = "cat b-[12].*jsonl; for f in b-[12].*pdf; do pdftoppm -r 30 $f | cksum; done";
  const std::string before = scratch_.run(earlier).out;
  EXPECT_THAT(build(keys + "--volumes 4"), HasSubstr("the series keeps this volume's seed"));
  EXPECT_EQ(scratch_.run(earlier).out, before);
  EXPECT_THAT(listed<int>("number", "b-4"), ElementsAre(13, 14, 15, 16));
}

TEST_F(Series, TheFirstVolumeIsTheSingleBook) {
  build("--seed 1 --count 3 && gridpress build -o b.pdf --seed 1 --count 3 --volumes 2");
  EXPECT_EQ(listed("id", "b-1"), listed("id"));
  EXPECT_THAT(listed<int>("number", "b-2"), ElementsAre(1, 2, 3));
}

TEST_F(Series, AVolumeMadeAloneIsThatOfTheSeries) {
  const std::string keys = "--seed 1 --size 6 --count 2 --cover --first-number continue ";
  build(keys + "--volumes 2");
  build(keys + "--volume 2");
  EXPECT_EQ(scratch_.read("b.puzzles.jsonl"), scratch_.read("b-2.puzzles.jsonl"));
  EXPECT_TRUE(scratch_.read("b.cover.pdf") == scratch_.read("b-2.cover.pdf"));
}

TEST_F(Series, AnyOfItsListsKeepsItsSeed) {
  build("--size 6 --count 2");
  build("--size 6 --count 2 --volumes 2");
  EXPECT_EQ(listed("id", "b-1"), listed("id"));
  const std::vector<std::string> second = listed("id", "b-2");
  scratch_.run("rm b.* b-1.*");
  build("--size 6 --count 2 --volumes 3");
  EXPECT_EQ(listed("id", "b-2"), second);
}

TEST_F(Series, TheListOfOneVolumeReprintsItWithItsNumbersDatesAndCover) {
  const std::string keys =
      "--size 6 --volumes 3 --first-number continue --cover-color '#8a1c2b' --title 'Sudoku {year}' "
      "--dates-from 2028-12-01 --dates-to 2028-12-31 --dates-levels easy,easy,easy,easy,easy,medium,hard ";
  build(keys);
  EXPECT_THAT(pdf("b-3").text(1), AllOf(HasSubstr("Sudoku 2029"), HasSubstr("February 2029")));
  scratch_.run("mkdir old && mv b-* old");
  EXPECT_THAT(build(keys + "--source old/b-3.puzzles.jsonl"), HasSubstr("only that volume is made"));
  EXPECT_EQ(files(), "b-3.cover.pdf|b-3.pdf|b-3.puzzles.jsonl|old\n");
  EXPECT_EQ(scratch_.run("for f in b-*; do cmp $f old/$f; done").out, "");
}

TEST_F(Series, NumbersRunOnInThePages) {
  build("--seed 1 --size 4 --count 2 --layout 1 --volumes 2 --first-number 101");
  ASSERT_THAT(listed<int>("number", "b-2"), ElementsAre(103, 104));
  const Pdf book = pdf("b-2");
  EXPECT_THAT(book.text(listed<int>("page", "b-2").back()), HasSubstr("104"));
  EXPECT_THAT(book.text(listed<int>("solution_page", "b-2").back()),
              AllOf(HasSubstr("103"), HasSubstr("104")));
}

TEST_F(Series, EachVolumeHasItsOwnIsbnAndAddress) {
  const std::string keys = "--size 4 --count 1 --volumes 2 --front copyright ";
  expect_refusal(keys + "--isbn 9780306406157", 2, "list one for each volume");
  expect_refusal(keys + "--play-url https://example.org/b.html", 2, "put {volume} where its number goes");
  build(keys + "--isbn 9780306406157,9783161484100 --printer download " +
        "--play-url 'https://example.org/b-{volume}.html'");
  EXPECT_THAT(pdf("b-2").text(), HasSubstr("9783161484100"));
  EXPECT_THAT(pdf("b-2").source(), HasSubstr("b-2.html"));
}

TEST_F(Series, OneThatRunsOutInItsSeventhVolumeWritesNothing) {
  scratch_.run("gridpress generate --size 6 --count 13 --seed 1 >stock.txt");
  build("--size 6 --count 2 --volumes 3 --seed 2");
  expect_refusal("--source stock.txt --count 2 --volumes 10", 1, "in volume 7, stock.txt has only 1");
  expect_refusal("--source stock.txt --count 2 --volumes 10 --split page", 1, "lower `volumes` to 6");
  build("--source stock.txt --count 2 --volumes 6");
}

TEST_F(Series, OneThatCannotWriteItsSeventhVolumeWritesNothing) {
  build("--size 4 --count 2 --volumes 7 --seed 1 && chmod a-w b-7.pdf");
  expect_refusal("--size 4 --count 2 --volumes 10 --seed 2", 1, "b-7.pdf: error: cannot write");
}

TEST_F(Series, OneThatIsInterruptedLeavesNothingBehind) {
  const Outcome outcome = scratch_.run(
      "gridpress build --volumes 100 --count 2000 --difficulty hard & "
      "until [[ $(find . -type f -size +0) ]]; do sleep 0.05; done; kill $!; wait $!");
  EXPECT_EQ(outcome.status, 143);
  EXPECT_EQ(files(), "\n");
}

TEST_F(Series, WarnsOfWhatWouldSpoilIt) {
  const std::string keys = "--size 4 --count 1 --no-manifest ";
  EXPECT_THAT(build(keys + "--volumes 3"), HasSubstr("adding volumes later would change them all"));
  EXPECT_THAT(build(keys + "--isbn 9780306406157"), HasSubstr("neither a copyright page nor a cover"));
  EXPECT_THAT(build(keys + "--volumes 2 --seed 1"),
              HasSubstr("b-3.pdf: warning: this file is not from this build"));
}

using Papers = PrintRun;

TEST_F(Papers, EachHasTheSamePuzzlesAndOneListServesAll) {
  EXPECT_EQ(build("--seed 1 --count 4 --paper a4,letter,6x9in --notes id --solutions separate"), "");
  EXPECT_EQ(files(),
            "b.6x9in.pdf|b.6x9in.solutions.pdf|b.a4.pdf|b.a4.solutions.pdf|b.letter.pdf|"
            "b.letter.solutions.pdf|b.puzzles.jsonl\n");
  for (const auto& [name, width] : {std::pair{"b.a4", 595.3}, {"b.letter", 612}, {"b.6x9in", 432}}) {
    const Pdf book = pdf(name);
    EXPECT_NEAR(book.size(1).width(), width, 0.1);
    for (const std::string& id : listed("id")) EXPECT_THAT(book.text(), HasSubstr(id));
  }
}

TEST_F(Papers, ADecimalCommaIsNoList) {
  build("--size 4 --count 1 --paper 17,5x24cm");
  EXPECT_NEAR(pdf("b").size(1).width(), 175 / 25.4 * 72, 0.1);
}

TEST_F(Papers, OneThatWillNotDoStopsThemAll) {
  expect_refusal("--paper a4,a4", 2, "A4 stands twice");
  expect_refusal("--paper a4,a6 --size 25 --count 4 --layout 4", 2, "A6");
}

}  // namespace
}  // namespace gridpress::testing
