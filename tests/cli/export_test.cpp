#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "base/strings.h"
#include "draw/png.h"
#include "support/pdf.h"
#include "support/scratch.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// How far apart two drawings are: the largest difference between the means of any square of 6 pixels, when
/// `picture` lies on `page` with its corner at that pixel.
int worst_patch(const GreyPage& picture, const GreyPage& page, int left, int top) {
  constexpr int kPatch = 6;
  int worst = 0;
  for (int y = 0; y + kPatch <= picture.height; y += kPatch) {
    for (int x = 0; x + kPatch <= picture.width; x += kPatch) {
      int sum = 0;
      for (int i = 0; i < kPatch * kPatch; ++i) {
        const int column = x + i % kPatch, row = y + i / kPatch;
        sum += static_cast<unsigned char>(picture.pixels[row * picture.width + column]) -
               static_cast<unsigned char>(page.pixels.at((top + row) * page.width + left + column));
      }
      worst = std::max(worst, std::abs(sum) / (kPatch * kPatch));
    }
  }
  return worst;
}

/// The same at the best place for a grid: that of the frame, which is the widest thing on its page.
int distance_from_grid(const GreyPage& picture, const GreyPage& page) {
  const PdfBox ink = *picture.ink();
  const double scale = picture.dpi / 72;
  const std::string frame(static_cast<std::size_t>(ink.width() * scale) - 4, '\0');
  const std::size_t corner = page.pixels.find(frame);
  if (corner == std::string::npos) return 255;
  const auto [row, column] = std::div(static_cast<int>(corner), page.width);
  const int left = static_cast<int>(column - ink.left * scale);
  const int top = static_cast<int>(row - ink.top * scale);
  int best = 255;
  for (int i = 0; i < 9; ++i) best = std::min(best, worst_patch(picture, page, left - i % 3, top - i / 3));
  return best;
}

class Export : public ::testing::Test {
 protected:
  static constexpr int kAlike = 90;

  /// Returns what it said on standard error.
  std::string succeed(const std::string& command) const {
    const Outcome outcome = scratch_.run(command);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
    return outcome.err;
  }

  std::string small(const std::string& flags) const { return succeed(kSmall + flags); }

  void expect_refusal(const std::string& flags, int status, const std::string& message) const {
    const std::string listing = "find . -type f -exec cksum {} + -o -print | sort";
    const std::string before = scratch_.run(listing).out;
    const Outcome outcome = scratch_.run("gridpress export --size 4 --count 2 " + flags);
    EXPECT_EQ(outcome.status, status) << flags;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(scratch_.run(listing).out, before) << flags;
  }

  std::string files() const {
    return scratch_.run("cd out; find * -type f | LC_ALL=C sort | xargs echo -n").out;
  }
  draw::Image image(const std::string& name) const { return draw::decode_png(scratch_.read(name), name); }

  GreyPage grey(const std::string& name, double dpi) const {
    const draw::Image read = image(name);
    GreyPage page{read.width, read.height, dpi};
    for (std::size_t i = 0; i < read.pixel_count(); ++i)
      page.pixels += static_cast<char>(read.pixel(i).to_grey().red);
    return page;
  }

  const std::string kSmall = "gridpress export --size 4 --difficulty easy --seed 1 --dpi 20 -o out ";
  Scratch scratch_;
};

TEST_F(Export, PaintsAGridAsThePdfHasIt) {
  for (const std::string keys : {"--variant classic", "--variant killer", "--variant x --pencil-marks",
                                 "--size 6 --template worksheet --symbols shapes"}) {
    const std::string book = " --seed 1 --difficulty easy --count 1 --front none --paper a5 " + keys;
    succeed("gridpress build -o b.pdf" + book + " && gridpress export -o out" + book);
    const GreyPage page = Pdf(scratch_.read("b.pdf")).render(1, 300);
    EXPECT_LT(distance_from_grid(grey("out/001-puzzle.png", 300), page), kAlike) << keys;
    EXPECT_GT(distance_from_grid(grey("out/001-solution.png", 300), page), 2 * kAlike) << keys;
  }
}

TEST_F(Export, GivesAPupilsGridInTheirLanguage) {
  scratch_.write("c.csv", "name,language\nSam,\nLeila,ar\n");
  const std::string book = " --seed 1 --template worksheet --size 6 --count 1 --pupils c.csv";
  succeed("gridpress build -o b.pdf" + book + " && gridpress export -o out" + book);
  const Pdf sheets(scratch_.read("b.pdf"));
  EXPECT_LT(distance_from_grid(grey("out/001-puzzle.png", 300), sheets.render(1, 300)), kAlike);
  EXPECT_LT(distance_from_grid(grey("out/002-puzzle.png", 300), sheets.render(2, 300)), kAlike);
}

TEST_F(Export, GivesEveryTemplatesGridsWholeAndTheirAnswersAsLarge) {
  const std::filesystem::path templates =
      fixture("").parent_path().parent_path() / "share/gridpress/templates";
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(templates)) {
    if (file.extension() != ".yaml") continue;
    small("--count 1 --dpi 72 --template " + file.stem().string());
    const GreyPage puzzle = grey("out/001-puzzle.png", 72);
    EXPECT_GT(puzzle.width, 72) << file;
    EXPECT_NEAR(puzzle.ink()->left, 2, 1) << file;
    EXPECT_NEAR(puzzle.ink()->bottom, puzzle.height - 2, 1) << file;
    EXPECT_EQ(image("out/001-solution.png").width, puzzle.width) << file;
  }
}

TEST_F(Export, WritesSvgsThatNeedNothingElse) {
  const std::string book = " --variant killer --size 6 --seed 1 --count 1 -o out";
  succeed("gridpress export" + book + " && gridpress export --format svg" + book);
  succeed("rsvg-convert -d 300 -p 300 out/001-solution.svg -o svg.png");
  EXPECT_LT(worst_patch(grey("out/001-solution.png", 300), grey("svg.png", 300), 0, 0), kAlike);
  EXPECT_THAT(scratch_.read("out/001-solution.svg"), Not(ContainsRegex("<(text|use|style|defs|image)")));
}

TEST_F(Export, CanLeaveOutTheGround) {
  small("--count 1 --transparent --dpi 72");
  scratch_.write("red.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50">)"
                            R"(<image href="out/001-puzzle.png" width="50" height="50"/></svg>)");
  succeed("rsvg-convert -b red red.svg -o png.png");
  small("--count 1 --transparent --format svg");
  succeed("rsvg-convert -b red -w 50 out/001-puzzle.svg -o svg.png");
  for (const char* name : {"png.png", "svg.png"})
    EXPECT_EQ(image(name).pixel(3 * 50 + 3).hex(), "#ff0000") << name;
}

TEST_F(Export, IndexesTheBooksOwnPuzzles) {
  scratch_.write("b.yaml",
                 "size: 4\ndifficulty: easy\ncount: 2\nfirst_number: 999\noutput: book.pdf\n"
                 "dates: {from: 2027-03-01}\n");
  succeed("gridpress build b.yaml");
  EXPECT_THAT(succeed("gridpress export b.yaml --dpi 20 -o out/"), HasSubstr("--source book.puzzles.jsonl"));
  EXPECT_EQ(files(), "0999-puzzle.png 0999-solution.png 1000-puzzle.png 1000-solution.png index.csv");
  const std::string id =
      scratch_.run(R"(tail -1 book.puzzles.jsonl | grep -oP '"id": ?"\K[^"]+' | tr -d '\n')").out;
  EXPECT_THAT(scratch_.read("out/index.csv"),
              AllOf(StartsWith("\xEF\xBB\xBFnumber,level,id,date,puzzle_file,solution_file,variant,size\r\n"),
                    ContainsRegex("\n1000,easy,'?" + id +
                                  ",2027-03-02,1000-puzzle.png,1000-solution.png,classic,4\r\n")));

  succeed("gridpress export b.yaml --dpi 20 --source book.puzzles.jsonl -o again && diff -r out again");
}

TEST_F(Export, TellsTheSeedOfNewPuzzles) {
  const Outcome fresh = scratch_.run("gridpress export --size 4 --count 2 --dpi 20 -o out");
  const std::string seed(trim(fresh.out.substr(fresh.out.rfind(' '))));
  EXPECT_THAT(fresh.err, HasSubstr("--seed " + seed));
  succeed("gridpress export --size 4 --count 2 --dpi 20 -o again --seed " + seed + " && diff -r out again");
}

TEST_F(Export, KeepsTextTextInTheIndex) {
  scratch_.write("b.yaml",
                 "template: worksheet\npupils: ['=1+1', '00123', 'Lee, Zoë']\n"
                 "sections: [{title: 1e5, count: 1}, {title: May 2027, count: 1}]\n");
  small("b.yaml");
  EXPECT_THAT(scratch_.read("out/index.csv"),
              AllOf(HasSubstr(",section,sheet,pupil\r\n"), HasSubstr(",'1e5,1,'=1+1\r\n"),
                    HasSubstr(",'1e5,2,'00123\r\n"), HasSubstr(",'May 2027,3,\"Lee, Zoë\"\r\n")));
}

TEST_F(Export, GivesVolumesAndPapersTheirFolders) {
  small("--count 1 --volumes 2 --first-number continue --paper a4,a5 --solutions none");
  EXPECT_EQ(files(),
            "index.csv volume-1/a4/001-puzzle.png volume-1/a5/001-puzzle.png "
            "volume-2/a4/002-puzzle.png volume-2/a5/002-puzzle.png");
  EXPECT_THAT(scratch_.read("out/index.csv"), HasSubstr(",volume-2/a5/002-puzzle.png,,classic,4,2,A5\r\n"));
  EXPECT_THAT(small("--count 1"), HasSubstr("volume-2/a5/002-puzzle.png"));
}

TEST_F(Export, PaintsPagesAsThePdfsHaveThem) {
  const std::string book =
      " --size 6 --seed 1 --count 1 --front title --paper 4x6in --cover --solutions separate";
  succeed("gridpress build -o b.pdf" + book + " && gridpress export --pages -o out" + book);
  EXPECT_EQ(files(), "cover-front.png cover.png page-001.png page-002.png solutions-page-001.png");
  EXPECT_LT(worst_patch(grey("out/page-002.png", 300), Pdf(scratch_.read("b.pdf")).render(2, 300), 0, 0),
            kAlike);
  EXPECT_LT(worst_patch(grey("out/cover.png", 300), Pdf(scratch_.read("b.cover.pdf")).render(1, 300), 0, 0),
            kAlike);
  EXPECT_EQ(image("out/cover-front.png").width, 1200);
}

TEST_F(Export, MakesAListingWithOrWithoutACover) {
  for (const std::string keys :
       {"--count 1 --front none --solutions none", "--cover --language fa --paper a4,a5"}) {
    succeed("gridpress export --listing --size 4 --count 6 -o out " + keys);
    EXPECT_EQ(files(), "listing-1-cover.png listing-2-pages.png listing-3-inside.png");
    const draw::Image inside = image("out/listing-3-inside.png");
    EXPECT_EQ(inside.width, 2000);
    EXPECT_EQ(inside.height, 2000);
  }
}

TEST_F(Export, ReplacesItsOwnFilesAndNamesThoseLeftOver) {
  small("--count 3");
  scratch_.write("out/009-puzzle.png", "mine");
  const std::string before = scratch_.read("out/001-puzzle.png");
  EXPECT_THAT(small("--count 2 --seed 2"),
              AllOf(HasSubstr("003-puzzle.png and 003-solution.png"), Not(HasSubstr("009"))));
  EXPECT_NE(scratch_.read("out/001-puzzle.png"), before);
  EXPECT_TRUE(scratch_.has("out/003-puzzle.png"));
  EXPECT_EQ(scratch_.read("out/009-puzzle.png"), "mine");
  EXPECT_EQ(small("--count 2 --pages"), "");
}

TEST_F(Export, KeepsAnIndexThatMayHaveBeenEdited) {
  small("--count 2");
  EXPECT_EQ(small("--count 2"), "");
  succeed("echo my,row >>out/index.csv");
  EXPECT_THAT(small("--count 2"), HasSubstr("is kept as out/index.1.csv"));
  EXPECT_THAT(scratch_.read("out/index.1.csv"), HasSubstr("my,row"));
}

TEST_F(Export, NeverReplacesAnotherFile) {
  small("--count 2 --format svg");
  succeed("sed -i s/#000000/#123456/ out/002-puzzle.svg");
  expect_refusal("--format svg -o out", 1, "out/002-puzzle.svg");
  succeed("sed -i '1s/size/size,notes/' out/index.csv");
  expect_refusal("--dpi 20 -o out", 1, "out/index.csv");
  succeed("cp " + fixture("images/gradient.png").string() + " out/cover.png && mkfifo out/page-001.png");
  expect_refusal("--pages --cover --dpi 20 -o out", 1, "out/cover.png");
  expect_refusal("--pages --dpi 20 -o out", 1, "out/page-001.png");
}

TEST_F(Export, RefusesWithACureAndWritesNothing) {
  scratch_.write("b.yaml", "output: book.pdf\n");
  expect_refusal("b.yaml", 2, "-o pictures");
  expect_refusal("-o book.pdf", 2, "not the name of a folder");
  expect_refusal("-o b.yaml", 1, "a folder is needed");
  expect_refusal("-o out --format jpg", 2, "png or svg");
  expect_refusal("-o out --dpi 0", 2, "--dpi");
  expect_refusal("-o out --dpi 1000000", 2, "--dpi");
  expect_refusal("-o new/out --pages --dpi 2400", 2, "dpi or less");
  expect_refusal("-o out --listing --format svg", 2, "leave out --format");
  expect_refusal("-o out --listing --pages", 2, "leave out --pages");
  succeed("gridpress generate --size 4 --count 3 >few.txt");
  expect_refusal("-o out --dpi 20 --source few.txt --volumes 2", 1, "volume 2");
  EXPECT_THAT(small("--count 1 --split page"), HasSubstr("--split: warning"));
}

}  // namespace
}  // namespace gridpress::testing
