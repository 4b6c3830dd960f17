#include "formats/puzzles/writer.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <vector>

#include "base/rng.h"
#include "formats/csv.h"
#include "formats/puzzles/text_grid.h"
#include "formats/reading.h"
#include "formats/record/checked_geometry.h"
#include "grid/boards.h"
#include "support/variants.h"

namespace gridpress::formats {
namespace {

GeometryPtr small_jigsaw() {
  return formats::checked_geometry({{5, Boxes::Wide, testing::kJigsaw}, "AAABBAACBBDCCCBDDCEEDDEEE"}, {});
}

GeometryPtr domino_killer(Boxes boxes) {
  std::vector<testing::CageSketch> cages;
  for (Cell cell = 0; cell < 36; cell += 2) cages.push_back({7, {cell, static_cast<Cell>(cell + 1)}});
  return testing::killer_geometry({6, boxes}, cages);
}

std::vector<GeometryPtr> every_geometry() {
  std::vector<GeometryPtr> geometries{small_jigsaw(), domino_killer(Boxes::Wide), domino_killer(Boxes::Tall)};
  for (const Variant* variant : {&classic_variant(), testing::kX, testing::kWindoku, testing::kSamurai}) {
    for (const int size : variant->sizes) geometries.push_back(plain_geometry({size, Boxes::Wide, variant}));
  }
  return geometries;
}

/// No digit repeats among peers, as in any real puzzle.
Puzzle scattered_givens(const GeometryPtr& geometry, Rng& rng) {
  Puzzle puzzle{geometry, Digits(geometry->cell_count())};
  const int share = rng.between(30, 90);
  for (int cell = 0; cell < geometry->cell_count(); ++cell) {
    const auto digit = static_cast<Digit>(rng.between(1, geometry->size()));
    const auto holds_it = [&](Cell peer) { return puzzle.givens[peer] == digit; };
    if (rng.below(100) < share && geometry->constraints().empty() &&
        std::ranges::none_of(geometry->peers(cell), holds_it)) {
      puzzle.givens[cell] = digit;
    }
  }
  return puzzle;
}

bool can_hold(Format format, const Kind& kind) {
  if (format == Format::OpenSudoku) return kind == Kind{};
  return format != Format::Sdm || kind.variant == &classic_variant();
}

TEST(Writer, EveryFormatReadsBackOrRefuses) {
  Rng rng(1);
  for (const GeometryPtr& geometry : every_geometry()) {
    const std::vector<Record> records{{scattered_givens(geometry, rng)}, {scattered_givens(geometry, rng)}};
    for (const std::string_view name : kNames<Format>) {
      const Format format = *from_name<Format>(name);
      if (!can_hold(format, geometry->kind())) {
        EXPECT_THROW(entry(format, records[0]), Error);
        continue;
      }
      const std::string text =
          opening(format) + entry(format, records[0]) + entry(format, records[1]) + closing(format);
      const testing::FileContents contents = testing::read_all(text);
      ASSERT_EQ(contents.errors + contents.notes, "") << text;
      ASSERT_EQ(contents.found.size(), 2U) << text;
      for (const int i : {0, 1}) EXPECT_EQ(to_json(contents.found[i].record), to_json(records[i])) << text;
    }
  }
}

TEST(Writer, MixedSizesReadBack) {
  const std::vector<GeometryPtr> geometries = every_geometry();
  EXPECT_TRUE(rc::check([&](std::uint64_t seed, bool as_grids) {
    Rng rng(seed);
    std::string text;
    std::vector<std::string> puzzles;
    for (int i = 0; i < 3; ++i) {
      const Record record{scattered_givens(geometries[rng.below(static_cast<int>(geometries.size()))], rng)};
      text += entry(as_grids ? Format::Grid : Format::Line, record);
      puzzles.push_back(to_line(record.puzzle.givens));
    }
    RC_ASSERT(testing::read_all(text).puzzles == puzzles);
  }));
}

TEST(Writer, ARecordKeepsEveryField) {
  const logic::Grade grade{logic::Level::Extreme, logic::Tier::Beyond, {90}, logic::kTrial, 12.5};
  const Puzzle puzzle{plain_geometry({4}), from_line(".2.4.4.22143432.")};
  Questions questions;
  for (int cell = 0; cell < 16; ++cell) {
    if (puzzle.givens[cell] != 0) questions[cell] = {3 * puzzle.givens[cell], Operation::Divide, 3};
  }
  const Listing listing{7,
                        parse_iso_date("2028-02-29"),
                        4,
                        2,
                        "\"Hard\" \\ ones\t",
                        5,
                        logic::Level::Hard,
                        3,
                        9,
                        1,
                        "=Zoë 민수",
                        "ko",
                        true,
                        "FROG",
                        "row 2",
                        questions,
                        "007",
                        1};
  const Record record = record_of({puzzle, from_line("1234341221434321"), grade}, listing);
  const std::string json = to_json(record);
  EXPECT_THAT(json, ::testing::HasSubstr(R"("rating":9.0,"rating_is_lower_bound":true,)"));
  EXPECT_THAT(json, ::testing::HasSubstr(R"("minutes":12.50,)"));
  EXPECT_EQ(nlohmann::json::parse(json)["seed"], "007");

  const Record back = testing::read_all(json).found.at(0).record;
  EXPECT_EQ(back.solution, record.solution);
  EXPECT_EQ(back.grade, grade);
  EXPECT_EQ(back.listing, listing);
}

TEST(Writer, RatingsHaveOneDecimalAndMinutesTwo) {
  Record record{.puzzle = {plain_geometry({4}), from_line(".2.4.4.22143432.")}};
  for (int tenths = 0; tenths <= logic::kTopRating.tenths; ++tenths) {
    record.grade = {.rating = {tenths}, .minutes = 3};
    const std::string rating = to_string(record.grade->rating);
    EXPECT_THAT(to_json(record), ::testing::HasSubstr(R"("rating":)" + rating + ','));
    EXPECT_THAT(entry(Format::Csv, record), ::testing::HasSubstr(',' + rating + ','));
  }
  EXPECT_THAT(to_json(record), ::testing::HasSubstr(R"("minutes":3.00,)"));
  EXPECT_THAT(entry(Format::Csv, record), ::testing::HasSubstr(",3.00,"));
}

TEST(Writer, TextStaysTextInASpreadsheet) {
  EXPECT_EQ(csv_field("=1+2"), "'=1+2");
  EXPECT_EQ(csv_field("@a,\"b\""), R"("'@a,""b""")");
  EXPECT_THAT(split_fields("'=1+2, \"a,\"\"b\"\"\" ,'t Hart", ','),
              ::testing::ElementsAre("=1+2", "a,\"b\"", "'t Hart"));
}

TEST(TextGrid, OutlinesIrregularRegions) {
  EXPECT_EQ(text_grid(*small_jigsaw(), from_line("12345....................")),
            "┌───────────┬───────┐\n"
            "│ 1   2   3 │ 4   5 │\n"
            "│       ┌───┤       │\n"
            "│ .   . │ . │ .   . │\n"
            "├───┬───┘   └───┐   │\n"
            "│ . │ .   .   . │ . │\n"
            "│   └───┐   ┌───┴───┤\n"
            "│ .   . │ . │ .   . │\n"
            "│       ├───┘       │\n"
            "│ .   . │ .   .   . │\n"
            "└───────┴───────────┘\n");
}

}  // namespace
}  // namespace gridpress::formats
