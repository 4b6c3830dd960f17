#include <gtest/gtest.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "released/picture.h"
#include "released/release.h"
#include "support/pdf.h"

// Each kind of page looks as its picture in fixtures/pictures does. The puzzles come from stored lists,
// so that only a change of look calls for new pictures.
namespace gridpress::testing {
namespace {

struct PicturedPage {
  std::string name;
  int page = 1;
  std::string file = "book.pdf";
};

void expect_picture(const std::string& name, const GreyPage& actual) {
  const std::filesystem::path reference = fixture("pictures/" + name + ".png");
  const bool is_known = exists(reference);
  const auto fault = is_known ? difference(read_png(reference), actual) : "there is no such picture";
  if (!fault) return;
  // Pictures that still match are left alone, so that a commit shows only the pages that changed.
  if (std::getenv("GRIDPRESS_REMAKE_PICTURES") != nullptr) {
    write_png(reference, actual);
    return;
  }
  const std::filesystem::path build_folder = fixture("pictures").parent_path().parent_path();
  const std::filesystem::path kept = build_folder / "actual-pictures" / reference.filename();
  write_png(kept, actual);
  ADD_FAILURE() << "tests/fixtures/pictures/" << name << ".png: " << *fault
                << "\nThe page as it is now: " << kept.string()
                << "\nIf the change is meant, run `./run pictures`.";
}

void expect_pictures(const std::string& config, const std::vector<PicturedPage>& pages,
                     const std::string& config_name = "book.yaml") {
  const Release release;
  release.write(config_name, config);
  const Outcome outcome = release.run("gridpress build --seed 1 -o book.pdf " + config_name);
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  for (const auto& [name, page, file] : pages)
    expect_picture(name, picture_of(Pdf(release.read(file)), page));
}

TEST(Pictures, Book) {
  expect_pictures(R"(
title: Reference Book
subtitle: One page of each kind
author: Ann
isbn: 9780306406157
paper: a5
hints: true
cover: {blurb: Puzzles for **every** day., guides: true}
front:
  - title
  - owner
  - copyright
  - contents
  - {title: Welcome, text: "Some **bold** words.\n\n# A heading\n- an item\n1. a step"}
  - rules
  - techniques
back: [log, blank-grids]
source: lists/classic.puzzles.jsonl
sections:
  - {size: 9, difficulty: easy}
  - {require: x-wing, pencil_marks: true}
  - {size: 16})",
                  {{"title", 1},
                   {"owner", 2},
                   {"copyright", 3},
                   {"contents", 4},
                   {"own-text", 5},
                   {"rules", 6},
                   {"lesson-single", 8},
                   {"lesson-x-wing", 13},
                   {"opener", 14},
                   {"puzzle-classic", 15},
                   {"puzzle-pencil-marks", 18},
                   {"puzzle-16x16", 20},
                   {"hints", 21},
                   {"answers", 22},
                   {"log", 24},
                   {"spare-grids", 25},
                   {"cover", 1, "book.cover.pdf"},
                   {"cover-proof", 1, "book.cover-proof.pdf"}});
}

TEST(Pictures, Variants) {
  expect_pictures(R"(
title: Variants
paper: a5
front: [rules]
sections:
  - {source: lists/x.puzzles.jsonl, size: 9}
  - {source: lists/windoku.puzzles.jsonl, count: 1}
  - {source: lists/jigsaw.puzzles.jsonl, size: 9}
  - {source: lists/killer.puzzles.jsonl, difficulty: expert}
  - {source: lists/samurai.puzzles.jsonl})",
                  {{"opener-killer", 8},
                   {"puzzle-x", 3},
                   {"puzzle-windoku", 5},
                   {"puzzle-jigsaw", 7},
                   {"puzzle-killer", 9},
                   {"puzzle-samurai", 11},
                   {"answers-variants", 12}});
}

TEST(Pictures, Marks) {
  const std::string source = "source: " + fixture("puzzles/marks.jsonl").string() + ", variant: ";
  for (const std::string name :
       {"calcudoku", "futoshiki", "greater-than", "odd-even", "consecutive", "kropki", "thermo"}) {
    expect_pictures("{paper: a6, layout: 1, front: [], " + source + name + "}", {{"puzzle-" + name}});
  }
  for (const std::string name : {"calcudoku", "kropki", "anti-knight"})
    expect_pictures("{front: [rules], " + source + name + "}", {{"rules-" + name}});
}

TEST(Pictures, Classroom) {
  expect_pictures("{template: worksheet, paper: a5, source: lists/class-set.puzzles.jsonl}",
                  {{"worksheet", 5}, {"key", 1, "book.solutions.pdf"}});
  expect_pictures(
      "{template: worksheet, paper: a5, source: lists/classic.puzzles.jsonl, size: 4, "
      "symbols: pictures, tiles: true}",
      {{"tiles"}});
  const std::string puzzles = "source: lists/classic.puzzles.jsonl\nsize: 6\n";
  expect_pictures(puzzles + "template: worksheet\npaper: a5\nlayout: 2\nquestions: divide\ncut_lines: true",
                  {{"cards-with-sums"}});
  expect_pictures(puzzles + "template: slides\nlanguage: ar", {{"slide-arabic"}});
}

TEST(Pictures, OtherLooks) {
  const std::string puzzles = "source: lists/classic.puzzles.jsonl\nsize: 6\n";
  expect_pictures(puzzles + "paper: a5\nlanguage: fa", {{"rules-persian", 3}});
  expect_pictures(puzzles + "paper: a5\ntemplate: kids\nsymbols: shapes", {{"puzzle-kids", 8}});
  expect_pictures(puzzles + "paper: a5\ntemplate: large-print", {{"puzzle-large-print", 9}});
  expect_pictures(puzzles + "paper: a5\nplay_url: https://example.org/p", {{"puzzle-qr-code", 5}});
  expect_pictures(puzzles + "template: pocket\nbooklet: true", {{"booklet", 4}});
  expect_pictures(puzzles + "template: gift\nartwork: winter\nfront: [title]\nquotes: [Take your time.]",
                  {{"title-winter", 1}, {"puzzle-winter", 3}});
  expect_pictures(puzzles + "paper: a5\ntemplate: value\nfront: [title]\nlayout: 2",
                  {{"title-value", 1}, {"puzzle-value", 2}});
}

TEST(Pictures, NearAnswers) {
  const std::string puzzles = "source: lists/techniques.sdm\npaper: a5\n";
  expect_pictures(puzzles + "template: handout\nsolutions: previous\ndates: 2028-02-01",
                  {{"handout", 2}, {"closing-answer", 7}});
  expect_pictures(puzzles + "front: []\nlayout: 2\nsolutions: upside-down", {{"puzzle-upside-down"}});
}

TEST(Pictures, DatesAndTablets) {
  // No released list is long enough for a calendar, but a seed's puzzles stay the same too.
  const std::string week = "count: 8\ndates: 2028-02-01\nfront: []\n";
  expect_pictures(week + "template: daily\nsections: [{title: February 2028}]",
                  {{"opener-month", 1}, {"puzzle-daily", 2}, {"answers-dated", 10}});
  expect_pictures(week + "template: tablet", {{"index-calendar"}});
  expect_pictures("{template: tablet, front: [], source: lists/techniques.sdm}",
                  {{"index", 1}, {"puzzle-tablet", 2}, {"hint-tablet", 8}, {"answer-tablet", 14}});
}

TEST(Pictures, OwnFiles) {
  expect_pictures(Release().read("own/book.yaml"),
                  {{"own-files-lesson", 12},
                   {"own-files-puzzle", 15},
                   {"notes", 26},
                   {"own-files-cover", 1, "book.cover.pdf"}},
                  "own/book.yaml");
}

}  // namespace
}  // namespace gridpress::testing
