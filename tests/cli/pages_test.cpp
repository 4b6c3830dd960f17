#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <regex>
#include <string>
#include <vector>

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

bool holds_middle(const PdfBox& box, const PdfBox& other) {
  return box.left < other.middle_x() && other.middle_x() < box.right && box.top < other.middle_y() &&
         other.middle_y() < box.bottom;
}

/// The dark squares that are at least 50 points wide, found by their top and left sides.
std::vector<PdfBox> frames_on(const GreyPage& page) {
  const double step = 72 / page.dpi;
  const auto dark_run = [&](double x, double y, int across, int down) {
    double length = 0;
    while (page.at(x + length * across, y + length * down) < 128) length += step;
    return length;
  };
  std::vector<PdfBox> frames;
  for (double y = step / 2; y < page.height * step; y += step) {
    for (double x = step / 2; x < page.width * step; x += step) {
      const double side = dark_run(x, y, 1, 0);
      const PdfBox frame{x, y, x + side, y + side};
      const auto overlaps = [&](const PdfBox& found) { return holds_middle(found, frame); };
      if (side > 50 && std::abs(dark_run(x, y, 0, 1) - side) < 2 && std::ranges::none_of(frames, overlaps)) {
        frames.push_back(frame);
      }
      x += side;
    }
  }
  return frames;
}

struct CopiedGrid {
  int page = 0;
  std::string cells;
  int refers_to = 0;  ///< The page that its caption names,
  int links_to = 0;   ///< and the one that a link there leads to.
};

std::string cells_in(const Pdf& pdf, int page, const PdfBox& frame, int size) {
  std::string cells(static_cast<std::size_t>(size) * size, '.');
  for (const PdfWord& word : pdf.words(page)) {
    if (!holds_middle(frame, word.box)) continue;
    // Poppler reads close neighbours as one word.
    const auto row = static_cast<int>((word.box.middle_y() - frame.top) / frame.height() * size);
    const auto column = static_cast<int>((word.box.left - frame.left) / frame.width() * size);
    cells.replace(row * size + column, word.text.size(), word.text);
  }
  return cells;
}

/// The grids of a book that has only puzzles and answers, by the number above them: the puzzle first.
std::map<int, std::vector<CopiedGrid>> copy_grids(const Pdf& pdf, int size) {
  const std::regex number(R"(^(?:Puzzle )?(\d+))");
  const std::regex reference(R"((?:page|p\.) (\d+))");
  std::map<int, std::vector<CopiedGrid>> grids;
  for (int page = 1; page <= pdf.page_count(); ++page) {
    for (const PdfBox& frame : frames_on(pdf.render(page, 100))) {
      const PdfBox above{frame.left, frame.top - 16, frame.right, frame.top};
      const PdfBox below{frame.left, frame.bottom, frame.right, frame.bottom + 12};
      const auto words_in = [&](const PdfBox& box) {
        std::map<double, std::string> words;
        for (const PdfWord& word : pdf.words(page)) {
          if (holds_middle(box, word.box)) words[word.box.left] = word.text;
        }
        std::string line;
        for (const auto& word : words) line += word.second + ' ';
        return line;
      };
      const std::string captions = words_in(above) + words_in(below);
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
