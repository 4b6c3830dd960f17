#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <chrono>
#include <map>
#include <string>
#include <utility>

#include "app/book/make_book.h"
#include "book/style.h"
#include "layout/printed_book.h"

namespace gridpress::testing {
namespace {

using ::testing::HasSubstr;

std::string pick(std::initializer_list<const char*> choices) {
  return *rc::gen::elementOf(std::vector<std::string>(choices.begin(), choices.end()));
}

/// One puzzle is made for each kind, and printed as often as wanted.
book::Book book_of_copies(const std::string& kind, const std::string& design, int count) {
  static std::map<std::string, book::Book> made;
  const std::string puzzles = "count: 1\ndifficulty: easy\n" + kind + '\n';
  Diagnostics diagnostics;
  if (!made.contains(kind)) made[kind] = app::make_book(spec_from_yaml(puzzles), {}, diagnostics);
  book::Book book = made[kind];
  app::redesign(book, spec_from_yaml(puzzles + design));
  std::vector<book::Entry>& entries = book.sections.front().entries;
  entries.resize(count, book::Entry(entries.front()));
  for (int index = 0; index < count; ++index) entries[index].number = index + 1;
  return book;
}

Diagnostic refusal_of(const std::string& yaml) {
  const book::Spec spec = spec_from_yaml(yaml);
  const book::SectionSpec& section = spec.contents.sections.front();
  Diagnostics diagnostics;
  layout::check_fit(spec.design, section.recipe.kind, section.look, diagnostics);
  return diagnostics.all().at(0);
}

TEST(Fit, NothingLeavesItsMarginsOrOverlaps) {
  EXPECT_TRUE(rc::check([] {
    const std::string kind =
        pick({"size: 4", "size: 6", "size: 6\nboxes: tall", "size: 8", "size: 9", "size: 10", "size: 12",
              "size: 16", "size: 25", "variant: x", "variant: windoku", "variant: jigsaw\nsize: 7",
              "variant: killer", "variant: samurai"});
    const std::string design = fmt::format(
        "paper: {}\norientation: {}\n{}\n{}\ntemplate: {}\nlanguage: {}\n{}\n{}\n"
        "front: [title, owner, copyright, contents]\nback: [log, blank-grids]\n",
        pick({"a3", "a4", "a5", "a6", "b5", "letter", "legal", "half-letter", "6x9in", "210x210mm"}),
        pick({"portrait", "portrait", "landscape"}),
        pick({"", "", "", "layout: 1", "layout: 2", "layout: 4", "layout: 6", "layout: 9", "layout: 12",
              "layout: 3x1"}),
        pick({"", "", "", "solutions_layout: 2", "solutions_layout: 6", "solutions_layout: 12"}),
        pick({"book", "book", "large-print", "pocket", "kids", "value", "gift"}),
        pick({"en", "nl", "de", "fr", "es", "ko", "fa", "it", "pt", "pl", "tr", "ar"}),
        pick({"", "", "artwork: winter", "notes: [id, time, clues]", "notes: none",
              "quotes: [Take your time.]", "footer: A shop"}),
        pick({"", "pencil_marks: true", "symbols: numbers", "symbols: letters", "solutions: separate",
              "play_url: https://example.org/sudoku.html", "author: gridpress",
              "title: Just a very long title for a jolly big book of puzzles, which goes on and on and on"}));
    const std::string printer = pick({"home", "download", "kdp"});
    RC_LOG() << kind << '\n' << design << printer;
    book::Book book = book_of_copies(kind, design, 7);
    // A printer's lines, type and margins are tried on every paper, not only on those that it cuts.
    book.design.printer = spec_from_yaml("paper: 6x9in\nprinter: " + printer).design.printer;

    Diagnostics diagnostics;
    layout::check_fit(book.design, book.sections[0].entries[0].puzzle.kind(), book.sections[0].look,
                      diagnostics);
    RC_PRE(diagnostics.error_count() == 0);
    const layout::LaidOut laid_out = layout::lay_out(book, diagnostics);
    RC_ASSERT(first_blemish(laid_out.main) == "");
    RC_ASSERT(first_blemish(laid_out.solutions.value_or(draw::Document{})) == "");
    RC_ASSERT(smallest_type_in(laid_out.main) > book.design.style->sizes.smallest - 0.001);
  }));
}

TEST(Fit, NorDoDatesNearAnswersOrButtons) {
  EXPECT_TRUE(rc::check([] {
    const std::string kind =
        pick({"size: 4", "size: 6", "size: 9", "size: 9", "size: 16", "variant: killer", "variant: samurai"});
    const std::string design = fmt::format(
        "paper: {}\norientation: {}\n{}\nsolutions: {}\ntemplate: {}\nlanguage: {}\n{}\nfront: "
        "[contents]\nback: [log]\n",
        pick({"a3", "a4", "a4", "a5", "a6", "letter", "6x9in", "ipad"}),
        pick({"portrait", "portrait", "landscape"}),
        pick({"", "", "layout: 1", "layout: 2", "layout: 4", "layout: 6"}),
        pick({"back", "next-page", "upside-down", "previous"}),
        pick({"book", "large-print", "pocket", "kids", "value", "gift", "worksheet", "handout", "daily",
              "tablet"}),
        pick({"en", "nl", "de", "fr", "es", "ko", "fa", "it", "pt", "pl", "tr", "ar"}),
        pick({"", "", "hints: true", "tiles: true", "artwork: winter", "quotes: [Take your time.]",
              "footer: A shop", "symbols: letters", "play_url: https://example.org/sudoku.html"}));
    const int days_apart = *rc::gen::element(0, 1, 1, 70);
    RC_LOG() << kind << '\n' << design << days_apart << " days apart";
    book::Book book = book_of_copies(kind, design, 8);
    auto day = std::chrono::sys_days(std::chrono::year(2027) / 9 / 22);
    for (book::Entry& entry : book.sections[0].entries) {
      entry.number += 9995;
      if (days_apart > 0) entry.date = std::exchange(day, day + std::chrono::days(days_apart));
    }
    book.sections.push_back(book.sections[0]);
    book.sections[0].entries.resize(7);
    book.sections[1].entries = {book.sections[1].entries.back()};
    if (days_apart == 1) book.sections[1].entries[0].date = std::chrono::year(2027) / 10 / 1;

    Diagnostics diagnostics;
    layout::check_fit(book.design, book.sections[0].entries[0].puzzle.kind(), book.sections[0].look,
                      diagnostics);
    RC_PRE(diagnostics.error_count() == 0);
    layout::LaidOut laid_out;
    try {
      laid_out = layout::lay_out(book, diagnostics);
    } catch (const Error& error) {
      // check_fit knows nothing of dates, which need wider grids than numbers do.
      RC_ASSERT(days_apart > 0 &&
                error.diagnostics().front().cause.find("too small to print") != std::string::npos);
      RC_DISCARD();
    }
    RC_ASSERT(first_blemish(laid_out.main) == "");
    RC_ASSERT(smallest_type_in(laid_out.main) > book.design.style->sizes.smallest - 0.001);
    for (const layout::PuzzlePages& pages : laid_out.pages) RC_ASSERT(pages.solution_page >= pages.page);
    for (const draw::Page& page : laid_out.main.pages) {
      if (days_apart > 0 && lines_on(page).find("…") != std::string::npos) RC_FAIL(lines_on(page));
    }
  }));
}

TEST(Fit, APartFilledPageKeepsItsSlots) {
  const PrintedBook printed("size: 6\ncount: 7\nlayout: 4\nfront: []\nsolutions: none");
  const auto full = grids_on(printed.page(1));
  ASSERT_EQ(full.size(), 4U);
  EXPECT_EQ(grids_on(printed.page(2)), std::vector(full.begin(), full.begin() + 3));
}

TEST(Fit, ColumnsByRowsIsTakenLiterally) {
  const auto grids = grids_on(PrintedBook("size: 4\ncount: 6\nlayout: 3x2\nfront: []").page(1));
  ASSERT_EQ(grids.size(), 6U);
  EXPECT_EQ(grids[0].y, grids[2].y);
  EXPECT_EQ(grids[0].x, grids[3].x);
}

TEST(Fit, FiveAPageAreAsLargeAsSix) {
  const std::string book = "count: 6\nfront: []\nsolutions: none\nlayout: ";
  const std::vector<draw::Rect> five = grids_on(PrintedBook(book + "5").page(1));
  ASSERT_EQ(five.size(), 5U);
  EXPECT_DOUBLE_EQ(five.front().width, grids_on(PrintedBook(book + "6").page(1)).front().width);
}

TEST(Fit, DefaultLayoutsFollowSizeAndPaper) {
  const auto per_page = [](const std::string& yaml) {
    const book::Spec spec = spec_from_yaml(yaml);
    return layout::puzzles_per_page(spec.design, spec.contents.sections[0].recipe.kind, {});
  };
  EXPECT_EQ(per_page("size: 4"), 6);
  EXPECT_EQ(per_page("size: 6\npaper: letter"), 4);
  EXPECT_EQ(per_page("size: 9"), 2);
  EXPECT_EQ(per_page("size: 9\npaper: letter"), 2);
  EXPECT_EQ(per_page("size: 9\npaper: a5"), 1);
  EXPECT_EQ(per_page("variant: samurai"), 1);
}

TEST(Fit, WarnsOfCellsUnderSixMillimetres) {
  EXPECT_TRUE(PrintedBook("count: 1\nlayout: 6").diagnostics.all().empty());
  const Diagnostic warning = PrintedBook("count: 1\nlayout: 12").diagnostics.all().at(0);
  EXPECT_EQ(warning.severity, Severity::Warning);
  EXPECT_THAT(warning.cause, HasSubstr("under 6 mm"));
  EXPECT_THAT(advice(warning), HasSubstr("layout: 6"));
}

TEST(Fit, RefusesGridsTooSmallToPrint) {
  const Diagnostic type = refusal_of("size: 16\npaper: a6\nlayout: 12");
  EXPECT_THAT(type.cause, HasSubstr("under 5 pt"));
  EXPECT_EQ(type.place.line, 4);
  EXPECT_THAT(refusal_of("size: 4\npaper: a6\nsolutions_layout: 4x5").cause, HasSubstr("need 20.0 mm"));
  EXPECT_THAT(refusal_of("template: large-print\npencil_marks: true").cure, HasSubstr("pencil_marks"));
}

TEST(Fit, LargePrintHasNothingUnderSixteenPoints) {
  for (const std::string paper : {"a4", "a5"}) {
    const PrintedBook printed(
        "template: large-print\ncount: 4\ndifficulty: [easy, medium]\nhints: true\npaper: " + paper +
        "\nfront: [title, owner, copyright, contents, rules]\nback: [log, blank-grids]");
    EXPECT_GE(smallest_type_in(printed.laid_out.main), 16) << paper;
  }
}

}  // namespace
}  // namespace gridpress::testing
