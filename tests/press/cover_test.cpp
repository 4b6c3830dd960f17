#include "layout/cover/cover.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "app/book/edition.h"
#include "book/printer.h"
#include "draw/png.h"
#include "press/books.h"
#include "press/cover_preflight.h"
#include "press/preflight.h"
#include "press/summary.h"
#include "render/pdf/pdf.h"
#include "support/pdf.h"

namespace gridpress::press {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

book::Book covered(const std::string& config, Uploads files = {}) {
  return book_of("count: 4\n" + config, std::move(files));
}

testing::Pdf cover_pdf(const book::Book& book, int pages) {
  return testing::Pdf(render::to_pdf(layout::lay_out_cover(book, pages)));
}

std::string cover_findings(const draw::Document& cover, const book::Book& book, int pages) {
  Diagnostics diagnostics;
  preflight_cover(cover, book.design, pages, diagnostics);
  return described(diagnostics);
}

std::string flat_png(int width, int height, std::uint8_t grey) {
  return draw::encode_png({"", width, height, 1, std::vector<std::uint8_t>(width * height, grey)});
}

TEST(Cover, MatchesThePrintersFigures) {
  struct Case {
    const char* config;
    int pages;
    const char* spine;
    double width;
    double height;
  };
  for (const Case& known : {Case{"printer: kdp", 200, "0.450", 12.700, 9.250},
                            {"printer: kdp\npaper: 8.5x11in", 120, "0.270", 17.520, 11.250},
                            {"printer: kdp\nbinding: hardcover", 200, "0.639", 14.214, 10.417},
                            {"printer: lulu", 222, "0.560", 12.810, 9.250},
                            {"printer: ingram\nspine: 0.3in", 100, "0.300", 12.550, 9.250}}) {
    const book::Book book = covered(known.config);
    const testing::PdfBox size = cover_pdf(book, known.pages).size(1);
    EXPECT_NEAR(size.width() / 72, known.width, 0.0006) << known.config;
    EXPECT_NEAR(size.height() / 72, known.height, 0.0006) << known.config;
    EXPECT_THAT(upload_summary(book.design, known.pages),
                ::testing::Contains(::testing::FieldsAre("Spine width", ::testing::StartsWith(known.spine))));
  }
}

TEST(Cover, KeepsTheRulesInEveryLanguageAndBinding) {
  for (const char* language : {"en", "nl", "de", "fr", "es", "ko", "fa", "it", "pt", "pl", "tr", "ar"}) {
    for (const char* printer : {"kdp\npaper: 4x6in", "kdp\npaper: 8.25x6in", "kdp\nbinding: hardcover",
                                "lulu\nbinding: coil", "ingram"}) {
      const book::Book book = covered(
          fmt::format("language: {}\nauthor: Åjay\nisbn: 0306406152\nprinter: {}", language, printer));
      EXPECT_EQ(cover_findings(layout::lay_out_cover(book, 120), book, 120), "")
          << language << ' ' << printer;
    }
  }
}

TEST(Cover, WarnsOfASpineThatDoesNotFitThePages) {
  const book::Book book = covered("printer: kdp\nspine: 0.45in");
  EXPECT_EQ(cover_findings(layout::lay_out_cover(book, 190), book, 190), "");
  EXPECT_THAT(cover_findings(layout::lay_out_cover(book, 120), book, 120),
              HasSubstr("120 pages make 0.270 in"));
}

TEST(Cover, SaysLargePrintAndKeepsTheIsbnsHyphens) {
  const book::Book book = covered("printer: kdp\ntemplate: large-print\nisbn: 978-0-306-40615-7");
  EXPECT_THAT(cover_pdf(book, 100).text(1),
              ::testing::AllOf(HasSubstr("Large print"), HasSubstr("ISBN 978-0-306-40615-7")));
}

TEST(Cover, HasSpineTextOnlyWhereAllowed) {
  const book::Book book = covered("printer: kdp\ntitle: Zebra\nspine: 0.4in");
  const auto titles = [&](int pages) {
    return std::ranges::count(std::vector(cover_pdf(book, pages).words(1)), "Zebra", &testing::PdfWord::text);
  };
  EXPECT_EQ(titles(78), 2);
  EXPECT_EQ(titles(80), 3);
}

TEST(Cover, LeavesTheBarcodesSpacePlainBesideTheSpine) {
  for (const bool mirrored : {false, true}) {
    const testing::GreyPage page =
        cover_pdf(covered(mirrored ? "printer: kdp\nlanguage: fa" : "printer: kdp"), 200).render(1);
    for (int x = 280; x < 422; ++x) {
      for (int y = 554; y < 638; ++y)
        ASSERT_EQ(page.at(mirrored ? 914 - x : x, y), page.at(2, 2)) << x << ", " << y;
    }
  }
}

TEST(Cover, BarcodeScans) {
  for (const char* printer : {"kdp", "ingram\nspine: 0.3in"}) {
    const testing::Pdf pdf =
        cover_pdf(covered(fmt::format("isbn: ISBN 0-306-40615-2\nprinter: {}", printer)), 100);
    EXPECT_EQ(pdf.complaints(), "");
    EXPECT_EQ(pdf.run("pdftoppm -r 300 -x 1100 -y 2200 -W 800 -H 560 -gray book.pdf >p.pgm && zbarimg -q "
                      "--nodbus p.pgm"),
              "EAN-13:9780306406157\n");
  }
}

TEST(Cover, TakesAnImageForItsFrontIfThatIsSharpEnough) {
  const Uploads files{{"art.png", flat_png(60, 90, 0)}};
  const book::Book book = covered("printer: kdp\ncover: {image: art.png, color: white}", files);
  const testing::GreyPage page = cover_pdf(book, 200).render(1);
  EXPECT_EQ(page.at(912, 1), 0);
  EXPECT_EQ(page.at(475, 1), 0);
  EXPECT_EQ(page.at(471, 1), 255);
  EXPECT_THAT(cover_findings(layout::lay_out_cover(book, 200), book, 200),
              HasSubstr("cover: error: the image art.png prints at 10 dpi"));
}

TEST(Cover, TakesImagesForItsBackOrItsWholeWrapAndClearsTheBarcodesSpace) {
  const Uploads files{{"art.png", flat_png(60, 90, 0)}};
  for (const bool is_wrap : {false, true}) {
    const char* key = is_wrap ? "wrap_image" : "back_image";
    const testing::Pdf pdf =
        cover_pdf(covered(fmt::format("printer: kdp\ncover: {{{}: art.png}}", key), files), 200);
    const testing::GreyPage page = pdf.render(1);
    EXPECT_EQ(page.at(1, 1), 0);
    EXPECT_EQ(page.at(439, 664), 0);
    EXPECT_EQ(page.at(443, 1) == 0, is_wrap);
    EXPECT_EQ(page.at(912, 1) == 0, is_wrap);
    EXPECT_EQ(page.at(281, 555), 255);
    EXPECT_EQ(page.at(421, 637), 255);
    EXPECT_EQ(pdf.words(1).empty(), is_wrap);
  }
}

TEST(Cover, NamesArtOfTheWrongShapeOrTooFewPixels) {
  const auto findings = [](const std::string& config, int width, int height) {
    const book::Book book = covered(config, {{"a.png", flat_png(width, height, 0)}});
    return cover_findings(layout::lay_out_cover(book, 200), book, 200);
  };
  EXPECT_THAT(findings("printer: kdp\ncover: {art: a.png}", 90, 90),
              ::testing::AllOf(HasSubstr("warning: a.png is too wide for the front, so 34% of it is cut off"),
                               HasSubstr("6.125 × 9.250 in (155.6 × 234.9 mm), which is 1838 × 2775 pixels"),
                               Not(HasSubstr("blurred"))));
  EXPECT_THAT(findings("printer: kdp\ncover: {wrap_image: a.png}", 90, 90),
              ::testing::AllOf(HasSubstr("too tall for the whole cover"), HasSubstr("3811 × 2775 pixels")));
  EXPECT_THAT(
      findings("cover: {back_image: a.png}", 600, 900),
      ::testing::AllOf(HasSubstr("warning: a.png has only 100 dpi on the back"), HasSubstr("1800 × 2700")));
  EXPECT_EQ(findings("cover: {art: a.png}", 900, 1400), "");
}

TEST(Cover, ReportsAllMissingFilesAndContradictionsTogether) {
  EXPECT_THAT(
      [] { covered("cover: {art: a.png, image: b.png, back_image: c.png, blurb: Hi, style: bolt}"); },
      ::testing::ThrowsMessage<Error>(::testing::AllOf(
          HasSubstr("no file `a.png`"), HasSubstr("no file `b.png`"), HasSubstr("no file `c.png`"),
          HasSubstr("did you mean bold"), HasSubstr("`image` is the whole front, so `art` would not show"),
          HasSubstr("`back_image` is the whole back, so `blurb`"))));
  EXPECT_THAT(
      [] {
        covered("cover: {wrap_image: a.png, art: a.png}", {{"a.png", flat_png(1, 1, 0)}});
      },
      ::testing::ThrowsMessage<Error>(HasSubstr("`wrap_image` is the whole cover, so `art`")));
}

TEST(Cover, OfADownloadIsTheFrontAloneAndOpensTheBook) {
  const auto edition_of = [](const std::string& config) {
    Diagnostics diagnostics;
    return app::typeset(covered("title: Zebra\nfront: [title, contents]\n" + config), {}, diagnostics);
  };
  const app::Edition bare = edition_of("printer: download");
  const app::Edition edition = edition_of("printer: download\ncover: {style: bold}");
  const testing::Pdf pages(render::to_pdf(edition.documents.front().document));
  const testing::Pdf front(render::to_pdf(edition.documents.back().document));
  EXPECT_NEAR(front.size(1).width(), 432, 0.01);
  EXPECT_NEAR(front.size(1).height(), 648, 0.01);
  EXPECT_THAT(front.text(1), ::testing::AllOf(HasSubstr("ZEBRA"), Not(HasSubstr("pencil"))));
  EXPECT_EQ(pages.render(1).pixels, front.render(1).pixels);

  EXPECT_EQ(pages.page_count(), bare.page_count + 1);
  const int first = edition.pages.front().page;
  EXPECT_EQ(first, bare.pages.front().page + 1);
  EXPECT_EQ(pages.label(first), std::to_string(first));
  EXPECT_THAT(pages.bookmarks(), ::testing::Contains(::testing::Field(&testing::PdfBookmark::page, first)));
  EXPECT_THAT(pages.links(first), ::testing::Contains(::testing::Field(&testing::PdfLink::page,
                                                                       edition.pages.front().solution_page)));
}

TEST(Cover, StaysAWrapForAProfileThatOnlyAllowsLinks) {
  const book::Book book = covered("printer: own.yaml\ncover: true", {{"own.yaml", "links: true"}});
  EXPECT_GT(layout::lay_out_cover(book, 100).pages[0].width, 2 * 432);
  EXPECT_THAT(
      [] {
        covered("printer: own.yaml", {{"own.yaml", "{on_demand: true, opens_with_cover: true}"}});
      },
      ::testing::ThrowsMessage<Error>(HasSubstr("leave `opens_with_cover` out")));
}

TEST(Cover, RefusesWordsThatDoNotFitTheFront) {
  std::string subtitle;
  for (int i = 0; i < 400; ++i) subtitle += "word ";
  EXPECT_THAT([&] { layout::lay_out_cover(covered("cover: true\nsubtitle: " + subtitle), 100); },
              ::testing::ThrowsMessage<Error>(HasSubstr("too long for the cover")));
}

TEST(Cover, RefusesABlurbThatDoesNotFit) {
  std::string blurb;
  for (int i = 0; i < 1000; ++i) blurb += "word ";
  const book::Book book = covered("printer: kdp\ncover:\n  blurb: " + blurb);
  EXPECT_THAT([&] { layout::lay_out_cover(book, 100); },
              ::testing::ThrowsMessage<Error>(
                  ::testing::ContainsRegex("book.yaml:7: error: the blurb is [0-9]+ lines too long")));
}

TEST(Cover, PreflightFindsStrayTextAndAWrongSize) {
  const book::Book book = covered("printer: kdp");
  draw::Document cover = layout::lay_out_cover(book, 100);
  EXPECT_THAT(cover_findings(cover, book, 102), HasSubstr("does not fit a book of 102 pages"));
  const text::Style type{text::Family::bundled("Inter")};
  cover.pages[0].canvas.text(text::shape("Edge", type), {2, 100});
  cover.pages[0].canvas.text(text::shape("Price", type), {300, 600});
  EXPECT_THAT(
      cover_findings(cover, book, 100),
      ::testing::AllOf(HasSubstr("\"Edge\" is too near"), HasSubstr("\"Price\" reaches into the barcode")));
}

}  // namespace
}  // namespace gridpress::press
