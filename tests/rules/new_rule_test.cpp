// A rule that the product has never heard of. All of it is in this file, and it goes the whole way.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "app/book/build.h"
#include "app/book/make_book.h"
#include "app/player/constraints_json.h"
#include "book/style.h"
#include "config/book_reader.h"
#include "config/catalogue_reader.h"
#include "draw/marks.h"
#include "explain/describe.h"
#include "explain/nudge.h"
#include "formats/puzzles/reader.h"
#include "formats/puzzles/writer.h"
#include "generate/batches.h"
#include "grid/bands/band_grid.h"
#include "grid/line_moves.h"
#include "grid/transform.h"
#include "logic/grading/ladder.h"
#include "logic/grading/path.h"
#include "rules/combinations.h"
#include "support/variants.h"

namespace gridpress {
namespace {

using logic::Level;
using ::testing::HasSubstr;

/// Of two cells side by side, the first is smaller. It has the dot, at one end of a grey line.
class SmallerRule final : public Rule {
 public:
  constexpr SmallerRule() : Rule("smaller", {.cell_count = {2, 2}, .cells_differ = true}) {}

  Narrowing narrow(const Constraint&, std::span<DigitSet> options) const override {
    Digit highest = kBlank;
    for (const Digit digit : options[1]) highest = digit;
    if (options[0].empty() || highest <= options[0].lowest()) return {.is_possible = false};
    options[0] &= DigitSet::up_to(highest - 1);
    options[1] -= DigitSet::up_to(options[0].lowest());
    return {};
  }

  std::vector<Constraint> propose(const Geometry& board, const Digits& solution, Rng& rng) const override {
    std::vector<Constraint> pairs;
    for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
      const auto [row, column] = board.position(cell);
      const std::optional<Cell> next = board.cell_at({row, column + 1});
      if (!next || column % 2 != 0 || rng.below(4) == 0) continue;
      pairs.push_back({this, 0, {cell, *next}});
      if (solution[cell] > solution[*next]) std::ranges::reverse(pairs.back().cells);
    }
    return pairs;
  }

  std::vector<mark::Mark> marks(const Geometry& geometry, const Constraint& pair) const override {
    const mark::Spot from = mark::centre_of(geometry.position(pair.cells[0]));
    const mark::Spot to = mark::centre_of(geometry.position(pair.cells[1]));
    return {mark::Line{{from, to}, 0.3, true},
            mark::Dot{{from.x + (to.x - from.x) * 0.38, from.y}, 0.07, true}};
  }
};

const SmallerRule kSmaller;

const Variant kSlopes{
    .name = "slopes", .sizes = {6, 9}, .rules = {&kSmaller}, .move_lines = move_within_bands};
const Variant kBareSlopes{.name = "bare-slopes", .sizes = {5}, .blocks = Blocks::None, .rules = {&kSmaller}};
const Variant kKnightSlopes{
    .name = "knight-slopes", .sizes = {6}, .peer_steps = {{1, 2}}, .rules = {&kSmaller}};

std::shared_ptr<const text::Catalogue> words_with_slopes() {
  text::Catalogue::Entries texts = config::bundled_catalogue("en")->entries();
  texts.insert({{"variant.slopes", "Slopes"},
                {"variant.bare-slopes", "Bare slopes"},
                {"variant.knight-slopes", "Knight slopes"},
                {"rules.apart_1_2", "Cells a knight’s move apart differ."},
                {"rules.smaller", "On a grey line, the digit with the dot is smaller."},
                {"rules.brief_smaller", "Put {each} once in {houses}, the smaller one at each dot."},
                {"technique.smaller.name", "Uphill"},
                {"technique.smaller.idea", "The foot of a slope cannot hold the highest digit."},
                {"step.smaller", "{cells} lie on a slope."},
                {"nudge.smaller", "Climb a slope in {house}."},
                {"player.smaller", "on a slope"}});
  return std::make_shared<const text::Catalogue>(std::move(texts));
}

/// Counts solutions up to two, cell by cell, with none of the product's solvers.
int count_by_hand(const Geometry& geometry, Digits digits) {
  const auto rises = [&](const Constraint& pair) {
    return digits[pair.cells[1]] == kBlank || digits[pair.cells[0]] < digits[pair.cells[1]];
  };
  if (!std::ranges::all_of(geometry.constraints(), rises)) return 0;
  std::optional<Cell> best;
  DigitSet best_options;
  for (Cell cell = 0; cell < static_cast<Cell>(geometry.cell_count()); ++cell) {
    if (digits[cell] != kBlank) continue;
    DigitSet options = geometry.all_digits();
    for (const Cell peer : geometry.peers(cell)) {
      if (digits[peer] != kBlank) options.erase(digits[peer]);
    }
    if (!best || options.size() < best_options.size())
      std::tie(best, best_options) = std::pair(cell, options);
  }
  int count = best ? 0 : 1;
  for (const Digit digit : best_options) {
    digits[*best] = digit;
    if (count < 2) count += count_by_hand(geometry, digits);
  }
  return count;
}

const logic::GradedPuzzle& medium_slopes() {
  static const auto made = testing::batch_of({.kind = {6, Boxes::Wide, &kSlopes}, .level = Level::Medium}, 1);
  return made.front();
}

TEST(NewRule, GivesGradedPuzzlesWhoseOneSolutionNeedsIt) {
  for (const Kind kind : {Kind{6, Boxes::Wide, &kSlopes}, Kind{9, Boxes::Wide, &kSlopes},
                          Kind{5, Boxes::Wide, &kBareSlopes}, Kind{6, Boxes::Wide, &kKnightSlopes}}) {
    for (const Level level : {Level::Beginner, Level::Easy, Level::Medium, Level::Hard}) {
      const auto [puzzle, solution, grade] = testing::batch_of({.kind = kind, .level = level}, 1).at(0);
      SCOPED_TRACE(formats::to_json({puzzle}));
      EXPECT_EQ(count_by_hand(*puzzle.geometry, puzzle.givens), 1);
      EXPECT_EQ(count_by_hand(*puzzle.geometry, solution), 1);
      EXPECT_GT(count_by_hand(*plain_geometry(kind), puzzle.givens), 1);
      EXPECT_THAT(solve::solve(puzzle).solutions, ::testing::ElementsAre(solution));
      EXPECT_EQ(grade.level, level);
      EXPECT_EQ(logic::grade(puzzle, solution), grade);
    }
  }
}

TEST(NewRule, IsExplainedInItsOwnWords) {
  const auto& [puzzle, solution, grade] = medium_slopes();
  const auto words = words_with_slopes();
  const explain::Wording wording(*words, *puzzle.geometry);
  logic::Board board(puzzle);
  std::string told;
  for (const logic::Step& step : logic::solution_path(puzzle, solution)) {
    for (const auto [cell, digit] : step.eliminations) EXPECT_NE(solution[cell], digit);
    told += explain::nudge(wording, step) + explain::describe(wording, board, step);
    board.apply(step);
  }
  EXPECT_EQ(board.digits(), solution);
  EXPECT_THAT(told, HasSubstr("Climb a slope in box"));
  EXPECT_THAT(told, HasSubstr(" lie on a slope."));
}

TEST(NewRule, GetsNoShortcutThatItDidNotAllow) {
  const Puzzle nine = testing::batch_of({.kind = {.variant = &kSlopes}, .level = Level::Medium}, 1)[0].puzzle;
  EXPECT_FALSE(bands::has_bands(*nine.geometry));
  for (const logic::Technique technique : {logic::kUniqueRectangle, logic::kUniqueLoop, logic::kBug}) {
    EXPECT_FALSE(logic::can_occur(technique, nine.kind()));
  }

  const auto& [puzzle, solution, grade] = medium_slopes();
  Rng rng(1);
  std::set<std::string> copies;
  for (int i = 0; i < 40; ++i) {
    const Transform transform = random_transform(*puzzle.geometry, rng);
    const Puzzle copy = transformed(puzzle, transform);
    EXPECT_EQ(count_by_hand(*copy.geometry, transformed(solution, transform)), 1);
    EXPECT_TRUE(same_puzzle(copy, puzzle));
    copies.insert(puzzle_id(copy));
  }
  EXPECT_EQ(copies.size(), 4U) << "only mirror images";

  GeometryData turned_round = data_of(*puzzle.geometry);
  std::ranges::reverse(turned_round.constraints.front().cells);
  EXPECT_FALSE(same_puzzle({geometry_of(turned_round), puzzle.givens}, puzzle));
}

formats::Reading read_as_slopes(const nlohmann::json& record) {
  return *formats::Reader(InputFile::in_memory("p", record.dump()), {.variant = &kSlopes}).next();
}

TEST(NewRule, GoesIntoRecordsAndComesBack) {
  const Puzzle& puzzle = medium_slopes().puzzle;
  auto record = nlohmann::json::parse(formats::to_json({puzzle}));
  EXPECT_EQ(record["constraints"][0]["rule"], "smaller");
  record.erase("variant");  // Only names from the table can be read.
  EXPECT_EQ(data_of(*std::get<formats::Found>(read_as_slopes(record)).record.puzzle.geometry),
            data_of(*puzzle.geometry));
  EXPECT_THROW(formats::entry(formats::Format::Csv, {puzzle}), Error);

  for (const auto& [constraints, cause] : std::vector<std::pair<const char*, const char*>>{
           {R"([])", "the slopes has no constraints"},
           {R"([{"cells":[0,1]}])", "constraint 1 lacks a rule"},
           {R"([{"rule":"larger","cells":[0,1]}])", "constraint 1 has the unknown rule 'larger'"},
           {R"([{"rule":"smaller","cells":[0]}])", "constraint 1 has 1 cell"},
           {R"([{"rule":"smaller","cells":[0,0]}])", "constraint 1 lists a cell twice"},
           {R"([{"rule":"smaller","cells":[0,36]}])", "constraint 1 has a cell outside the grid"}}) {
    record["constraints"] = nlohmann::json::parse(constraints);
    EXPECT_THAT(std::get<Diagnostic>(read_as_slopes(record)).cause, HasSubstr(cause));
  }
}

struct SlopesBook {
  explicit SlopesBook(const Kind& kind, const std::string& yaml) {
    const InputFile file = InputFile::in_memory("book.yaml", "seed: 1\nplay: true\n" + yaml);
    spec = config::read_book(file, {.type = config::Node::Type::Map}, diagnostics);
    spec.contents.sections.front().recipe.kind = kind;
    spec.design.catalogue = words_with_slopes();
    book = app::make_book(spec, {}, diagnostics);
    edition = app::typeset(book, {}, diagnostics);
  }

  std::string text() const {
    std::string all;
    for (const draw::Page& page : edition.documents.front().document.pages) {
      draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
        if (mark.text != nullptr) all += mark.text->line.text() + ' ';
      });
    }
    return all;
  }

  Diagnostics diagnostics;
  book::Spec spec;
  book::Book book;
  app::Edition edition;
};

TEST(NewRule, MakesAWholeBookWithOrWithoutBoxes) {
  for (const Kind kind : {Kind{6, Boxes::Wide, &kSlopes}, Kind{5, Boxes::Wide, &kBareSlopes}}) {
    const SlopesBook made(kind, "count: 4\nhints: true\nfront: [title, rules, techniques]");
    EXPECT_THAT(made.text(), HasSubstr("the digit with the dot is smaller"));
    EXPECT_THAT(made.text(), HasSubstr("The foot of a slope"));
    const std::vector<app::BuiltFile> files = app::render_files(made.spec, made.book, made.edition, {});
    EXPECT_THAT(files.front().bytes, ::testing::StartsWith("%PDF"));
    EXPECT_THAT(files.at(1).bytes, HasSubstr("on a slope"));
    EXPECT_THAT(SlopesBook(kind, "count: 1\ntemplate: worksheet").text(), HasSubstr("at each dot"));
  }
}

TEST(NewRule, StatesItsFurtherPeersWithTheRules) {
  for (const char* yaml : {"count: 1\nfront: [rules]", "count: 1\ntemplate: worksheet"}) {
    EXPECT_THAT(SlopesBook({6, Boxes::Wide, &kKnightSlopes}, yaml).text(), HasSubstr("knight’s"));
  }
}

TEST(NewRule, IsDrawnFromTheSameMarksInPrintAndInTheBrowser) {
  const SlopesBook made({6, Boxes::Wide, &kSlopes}, "count: 1\nlayout: 1");
  const Geometry& geometry = *made.book.sections[0].entries[0].puzzle.geometry;
  const nlohmann::json sent = app::constraints_json(*made.spec.design.catalogue, geometry);
  std::vector<draw::Point> dots_sent;
  for (const nlohmann::json& mark : sent["marks"]) {
    if (mark["type"] == "dot") dots_sent.push_back({mark["centre"][0], mark["centre"][1]});
  }
  EXPECT_EQ(sent["peers"].size(), geometry.constraints().size());

  // The dots are the page's only shapes that are filled in the grid's colour.
  std::vector<draw::Rect> dots_printed;
  const draw::Page& page = made.edition.documents[0].document.pages.at(made.edition.pages[0].page - 1);
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    if (mark.shape != nullptr && mark.shape->fill == made.spec.design.style->colors.grid &&
        mark.bounds.width > 1)
      dots_printed.push_back(mark.bounds);
  });
  ASSERT_EQ(dots_sent.size(), geometry.constraints().size());
  ASSERT_EQ(dots_printed.size(), dots_sent.size());
  const double cell = dots_printed[0].width / 0.14;
  for (std::size_t i = 0; i < dots_sent.size(); ++i) {
    const draw::Point gap =
        (dots_printed[i].centre() - dots_printed[0].centre()) - (dots_sent[i] - dots_sent[0]) * cell;
    EXPECT_NEAR(std::hypot(gap.x, gap.y), 0, 0.1);
  }
}

TEST(NewRule, CombinesWithTheRowsOfTheTable) {
  static const std::array both{rules::combined(*testing::kKiller, kSlopes),
                               rules::combined(kSlopes, *testing::kX),
                               rules::combined(*testing::kJigsaw, kSlopes)};
  EXPECT_EQ(both[0].name, "killer+slopes");
  EXPECT_EQ(both[0].sizes, (std::vector{6, 9}));
  for (const Variant& variant : both) {
    const auto [puzzle, solution, grade] =
        testing::batch_of({.kind = {6, Boxes::Wide, &variant}, .level = Level::Medium}, 1)[0];
    EXPECT_THAT(puzzle.geometry->rules(), ::testing::ElementsAreArray(variant.rules));
    EXPECT_THAT(solve::solve(puzzle).solutions, ::testing::ElementsAre(solution)) << variant.name;
  }
  EXPECT_TRUE(rules::clash_between(*testing::kSamurai, kSlopes));
  EXPECT_TRUE(rules::clash_between(*testing::kJigsaw, kBareSlopes));
  EXPECT_TRUE(rules::clash_between(*testing::kWindoku, kKnightSlopes));
}

}  // namespace
}  // namespace gridpress
