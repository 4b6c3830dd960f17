#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "app/book/make_book.h"
#include "book/printer.h"
#include "config/book_reader.h"
#include "draw/marks.h"
#include "explain/nudge.h"
#include "layout/grid/symbol_drawings.h"
#include "layout/layout.h"
#include "layout/teaching/lessons.h"
#include "logic/checks.h"
#include "logic/examples.h"
#include "logic/grading/path.h"
#include "support/naive_puzzle.h"

namespace gridpress::layout {
namespace {

using ::testing::HasSubstr;

/// `source: examples.txt` is a puzzle for nearly every technique.
book::Book teaching_book(const std::string& yaml) {
  Uploads files{{"book.yaml", "seed: 1\n" + yaml}};
  for (const logic::Example& example : logic::kHardestSteps) {
    if (example.rating.tenths < 75) files["examples.txt"] += std::string(example.givens) + '\n';
  }
  Diagnostics diagnostics;
  const auto config = InputFile::uploaded("book.yaml", std::make_shared<Uploads>(std::move(files)));
  return app::make_book(config::read_book(config, {}, diagnostics), {}, diagnostics);
}

const std::string kEveryVariant =
    "difficulty: hard\ncount: 1\nsections: [{variant: x}, {variant: windoku}, {variant: jigsaw}, "
    "{variant: killer}, {variant: samurai}, {size: 6, boxes: tall, symbols: pictures}]\n";

std::vector<Lesson> all_lessons(const book::Book& book) {
  std::vector<Lesson> lessons;
  for (const LessonChoices& choices : find_lessons(book)) lessons.push_back(choices.front());
  return lessons;
}

std::string words_of_page(const draw::Page& page) {
  std::string words;
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    if (mark.text && !mark.text->scattered) words += mark.text->line.text() + ' ';
  });
  return words;
}

/// Goes by what the diagram prints, and checks that against the naive solver.
void expect_valid_as_shown(const Lesson& lesson) {
  const explain::StepDiagram diagram = explain::diagram_of(lesson.board, lesson.step);
  const Geometry& geometry = lesson.board.geometry();
  const auto solutions =
      naive_solutions(testing::naive({lesson.entry->puzzle.geometry, lesson.board.digits()}));
  ASSERT_EQ(solutions.size(), 1U);
  const Digits solution = from_line(solutions.front());
  const auto is_printed = [&](logic::Candidate each) {
    return std::ranges::count(diagram.candidates, each) == 1;
  };

  EXPECT_FALSE(diagram.found.empty() && diagram.removed.empty());
  for (const auto [cell, digit] : diagram.found) EXPECT_EQ(solution[cell], digit);
  for (const auto [cell, digit] : diagram.removed) EXPECT_NE(solution[cell], digit);
  for (const auto& marked : {diagram.pattern, diagram.denied, diagram.removed}) {
    EXPECT_TRUE(std::ranges::all_of(marked, is_printed));
  }
  for (const Cell closed : diagram.closed) {
    EXPECT_TRUE(std::ranges::any_of(diagram.sources, [&](Cell source) {
      return lesson.board.digits()[source] == diagram.found.front().digit &&
             std::ranges::binary_search(geometry.peers(closed), source);
    }));
  }

  // The step must be found again on a board that knows no more than the reader does.
  logic::Board shown({lesson.entry->puzzle.geometry, lesson.board.digits()});
  DigitSet printed_digits;
  for (const logic::Candidate each : diagram.candidates) printed_digits.insert(each.digit);
  for (Cell cell = 0; cell < static_cast<Cell>(shown.cell_count()); ++cell) {
    for (const Digit digit : shown.candidates(cell) & printed_digits) {
      if (!is_printed({cell, digit})) shown.eliminate({cell, digit});
    }
  }
  logic::Steps offered;
  for (const logic::Rung& rung : logic::ladder(geometry.kind())) {
    if (rung.technique == lesson.step.technique)
      std::ranges::copy(rung.find(shown), std::back_inserter(offered));
  }
  EXPECT_TRUE(std::ranges::any_of(offered, [&](const logic::Step& step) {
    return step.placements == lesson.step.placements &&
           std::ranges::is_permutation(step.eliminations, lesson.step.eliminations);
  }));
}

TEST(Tutorial, EachDiagramsStepIsValidInThePositionShown) {
  std::set<logic::Technique> taught;
  for (const std::string& yaml : {std::string("source: examples.txt"), kEveryVariant}) {
    const book::Book book = teaching_book(yaml);
    for (const Lesson& lesson : all_lessons(book)) {
      SCOPED_TRACE(name_of(lesson.step.technique));
      expect_valid_as_shown(lesson);
      taught.insert(lesson.step.technique);
    }
  }
  EXPECT_GE(taught.size(), 30U);
}

TEST(Tutorial, TeachesJustTheTechniquesThatThePuzzlesNeed) {
  const book::Book book = teaching_book("difficulty: hard\ncount: 12");
  std::set<logic::Technique> needed;
  for (const book::Entry& entry : book.sections.front().entries) {
    for (const logic::Step& step : logic::solution_path(entry.puzzle, entry.solution))
      needed.insert(step.technique);
  }
  std::vector<logic::Technique> taught;
  for (const Lesson& lesson : all_lessons(book)) taught.push_back(lesson.step.technique);
  EXPECT_THAT(taught, ::testing::UnorderedElementsAreArray(needed));
}

TEST(Tutorial, TriesOnlyABoundedNumberOfPositionsInALargeBook) {
  book::Book book = teaching_book("difficulty: easy\ncount: 1");
  book.sections.front().entries.resize(20'000, book.sections.front().entries.front());
  std::size_t tried = 0;
  for (const LessonChoices& choices : find_lessons(book)) tried += choices.size();
  EXPECT_LE(tried, 1000U);
}

TEST(Teaching, PagesKeepToTheMarginsAndToThePrintersAndTemplatesLimits) {
  const std::string pages = "front: [rules, techniques]\nhints: true\nsolutions: none\n";
  const std::string expert = pages + "difficulty: expert\ncount: 3\n";
  for (const auto& [yaml, smallest] : {std::pair(expert + "template: large-print", 16.0),
                                       {expert + "template: pocket\nlanguage: de", 5.0},
                                       {expert + "printer: kdp\npaper: 6x9in\nlanguage: fa", 7.0},
                                       {pages + kEveryVariant + "language: ko", 5.0}}) {
    SCOPED_TRACE(yaml);
    const book::Book book = teaching_book(yaml);
    const book::Printer& printer = *book.design.printer;
    Diagnostics diagnostics;
    for (const draw::Page& page : lay_out(book, diagnostics).main.pages) {
      draw::for_each_mark(page.canvas, [&, least = smallest](const draw::Mark& mark) {
        const double scale = mark.transform.scale();
        EXPECT_TRUE(page.trim().inset(page.margins).inset(-1.5).contains(mark.bounds)) << page.label;
        if (mark.text) {
          for (const text::Run& run : mark.text->line.runs)
            EXPECT_GE(run.size * scale, least - 0.01) << run.text;
        }
        if (mark.shape && mark.shape->stroke) {
          EXPECT_GE(mark.shape->stroke->width * scale, printer.thinnest_line - 0.001);
        }
        if (mark.shape && mark.shape->fill && mark.shape->fill != draw::kWhite) {
          EXPECT_GE(mark.shape->fill->ink(), printer.lightest_grey - 0.005);
        }
      });
    }
  }
}

TEST(Rules, HaveAnExampleOfEachKindOnlyIfTheyArePrinted) {
  const std::string sections = "count: 1\ndifficulty: easy\nsections: [{size: 4}, {size: 6}, {size: 4}]\n";
  EXPECT_EQ(teaching_book(sections + "front: []\nback: [rules]").examples.size(), 2U);
  EXPECT_TRUE(teaching_book(sections + "front: []").examples.empty());
}

TEST(Rules, StayOnOnePageOfASmallBookAndNameNoCells) {
  for (const std::string yaml : {"template: large-print\nprinter: kdp\npaper: 6x9in",
                                 "template: kids\nsize: 4\nsymbols: shapes\npaper: a5"}) {
    const book::Book book = teaching_book("count: 1\ndifficulty: easy\nfront: [rules]\n" + yaml);
    Diagnostics diagnostics;
    const LaidOut laid_out = lay_out(book, diagnostics);
    EXPECT_THAT(words_of_page(laid_out.main.pages.at(0)),
                ::testing::AllOf(HasSubstr("row"), HasSubstr("column"), HasSubstr("box")))
        << yaml;
    EXPECT_THAT(words_of_page(laid_out.main.pages.at(1)),
                ::testing::AllOf(HasSubstr("that is left."),
                                 ::testing::Not(::testing::ContainsRegex("r[1-9]c[1-9]"))))
        << yaml;
  }
}

TEST(Hints, NudgeAtTheFirstMoveAndNameTheHardestTechnique) {
  const book::Book book = teaching_book("require: x-wing\ncount: 3\nhints: true\nfront: []\npaper: a3");
  Diagnostics diagnostics;
  const LaidOut laid_out = lay_out(book, diagnostics);
  for (const book::Entry& entry : book.sections.front().entries) {
    const std::string words =
        words_of_page(laid_out.main.pages.at(laid_out.pages.at(entry.number - 1).hint_page - 1));
    const logic::Step first = logic::easiest_step(logic::Board(entry.puzzle), entry.solution);
    const std::string nudge = explain::nudge({*book.design.catalogue, *entry.puzzle.geometry}, first);
    EXPECT_THAT(words, HasSubstr(std::to_string(entry.number) + ' ' + nudge + " X-Wing"));
  }
}

TEST(Worksheet, IsPureBlackOnWhite) {
  const book::Book book = teaching_book("template: worksheet\npupils: 1\ntiles: true\n" + kEveryVariant);
  Diagnostics diagnostics;
  const LaidOut laid_out = lay_out(book, diagnostics);
  std::set<std::string> colors;
  for (const draw::Document* document : {&laid_out.main, &*laid_out.solutions}) {
    for (const draw::Page& page : document->pages) {
      draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
        if (mark.text) colors.insert(mark.text->color.hex());
        if (mark.shape && mark.shape->fill) colors.insert(mark.shape->fill->hex());
        if (mark.shape && mark.shape->stroke) colors.insert(mark.shape->stroke->color.hex());
      });
    }
  }
  EXPECT_THAT(colors, ::testing::ElementsAre("#000000", "#ffffff"));
}

TEST(Artwork, EachSetHasTwelveNamedDrawingsThatFillTheirSquare) {
  const book::Book book = teaching_book("size: 4\ncount: 1");
  const Context context(book);
  for (const book::SymbolSet set : {book::SymbolSet::Shapes, book::SymbolSet::Pictures}) {
    ASSERT_EQ(drawings(set).size(), 12U);
    for (const Digit digit : DigitSet::up_to(12)) {
      const std::string& id = drawings(set)[digit - 1].id;
      const Rect ink = draw::ink_bounds(*symbol_artwork(context, set, digit, 100, true)).value();
      EXPECT_TRUE((Rect{0, 0, 100, 100}.contains(ink))) << id;
      EXPECT_GT(std::max(ink.width, ink.height), 70) << id;
      EXPECT_TRUE(context.words.has("symbol." + id)) << id;
    }
  }
}

}  // namespace
}  // namespace gridpress::layout
