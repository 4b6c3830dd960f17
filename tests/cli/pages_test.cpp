#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
#include <string>
#include <vector>

#include "cli/page_reading.h"
#include "support/naive_solver.h"
#include "support/pdf.h"
#include "support/scratch.h"

// These tests know a book only as its reader does: by the ink and the text on its pages.
namespace gridpress::testing {
namespace {

using ::testing::HasSubstr;

std::string built_pdf(const std::string& flags) {
  const Scratch scratch;
  const Outcome outcome = scratch.run("gridpress build --seed 1 -o out.pdf " + flags);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return scratch.read("out.pdf");
}

struct CopiedGrid {
  int page = 0;
  std::string cells;
  int refers_to = 0;  ///< The page that its caption names,
  int links_to = 0;   ///< and the one that a link there leads to.
};

/// The grids of a book that has only puzzles and answers, by the number above them: the puzzle first.
std::map<int, std::vector<CopiedGrid>> copy_grids(const Pdf& pdf, int size) {
  const std::regex number(R"(^(?:Puzzle )?(\d+))");
  const std::regex reference(R"((?:page|p\.) (\d+))");
  std::map<int, std::vector<CopiedGrid>> grids;
  for (int page = 1; page <= pdf.page_count(); ++page) {
    for (const PdfBox& frame : frames_on(pdf.render(page, 100))) {
      const PdfBox above{frame.left, frame.top - 16, frame.right, frame.top};
      const PdfBox below{frame.left, frame.bottom, frame.right, frame.bottom + 12};
      const std::string captions = line_in(pdf, page, above) + line_in(pdf, page, below);
      std::smatch own;
      std::smatch other;
      EXPECT_TRUE(std::regex_search(captions, own, number) && std::regex_search(captions, other, reference))
          << captions;
      CopiedGrid grid{page, cells_in(pdf, page, frame, size), std::stoi(other[1])};
      for (const PdfLink& link : pdf.links(page)) {
        if (holds_middle(above, link.box) || holds_middle(below, link.box)) grid.links_to = link.page;
      }
      grids[std::stoi(own[1])].push_back(grid);
    }
  }
  return grids;
}

void expect_true_answers(const std::string& flags, NaivePuzzle kind, int count) {
  const Pdf pdf(built_pdf(fmt::format("--front none --printer download --size {} --boxes {} --count {} {}",
                                      kind.size, kind.boxes, count, flags)));
  EXPECT_EQ(pdf.complaints(), "");
  const auto grids = copy_grids(pdf, kind.size);
  ASSERT_EQ(std::ssize(grids), count);
  for (const auto& [number, pair] : grids) {
    SCOPED_TRACE(number);
    ASSERT_EQ(pair.size(), 2U);
    kind.line = pair[0].cells;
    EXPECT_THAT(kind.line, HasSubstr("."));
    EXPECT_EQ(naive_solutions(kind), std::vector{pair[1].cells});
    for (const int side : {0, 1}) {
      EXPECT_EQ(pair[side].refers_to, pair[1 - side].page);
      EXPECT_EQ(pair[side].links_to, pair[1 - side].page);
    }
  }
}

TEST(Pages, PrintedPuzzlesHaveThePrintedAnswers) {
  expect_true_answers("--difficulty hard", {.size = 6}, 22);
  expect_true_answers("--difficulty easy --layout 6 --paper letter", {.size = 6, .boxes = "tall"}, 7);
  expect_true_answers("--difficulty hard --layout 4", {.size = 9}, 13);
  expect_true_answers("--difficulty easy", {.size = 16}, 1);
}

TEST(Pages, TheContentsAndBookmarksLeadToTheirParts) {
  const Pdf pdf(built_pdf("--size 6 --count 12 --difficulty easy,hard --printer download --back log"));
  const std::vector<std::string> parts{"How to play", "Easy", "Hard", "Solutions", "Solving log"};
  const std::vector<PdfLink>& links = pdf.links(2);
  ASSERT_EQ(links.size(), parts.size());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const int page = links[index].page;
    EXPECT_THAT(pdf.text(page), HasSubstr(parts[index]));
    EXPECT_THAT(pdf.bookmarks(), ::testing::Contains(PdfBookmark{parts[index], page, 0}));
    EXPECT_EQ(pdf.label(page), std::to_string(page));
    EXPECT_TRUE(std::ranges::any_of(pdf.words(2), [&](const PdfWord& word) {
      return word.text == std::to_string(page) && holds_middle(links[index].box, word.box);
    })) << parts[index];
  }
}

TEST(Pages, TitlesComeBackAsText) {
  const std::map<std::string, std::string> titles{
      {"nl", "Oma’s (café)"}, {"de", "Größe Σ Я"}, {"ko", "즐거운 스도쿠"}, {"fa", "سودوکو برای همه"}};
  for (const auto& [language, title] : titles) {
    const Pdf pdf(built_pdf(
        fmt::format("--size 4 --count 2 --printer download --language {} --title '{}'", language, title)));
    EXPECT_THAT(pdf.text(1), HasSubstr(title));
    EXPECT_EQ(pdf.info("Title"), title);
    EXPECT_EQ(pdf.complaints(), "");
  }
}

TEST(Pages, AHundredPuzzlesStayUnder300Kilobytes) {
  EXPECT_LT(built_pdf("--count 100 --printer download").size(), 300'000U);
  EXPECT_LT(built_pdf("--count 100 --variant samurai --difficulty easy --printer download").size(), 300'000U);
  EXPECT_LT(built_pdf("--count 100 --variant killer --difficulty easy --language ko").size(), 300'000U);
}

}  // namespace
}  // namespace gridpress::testing
