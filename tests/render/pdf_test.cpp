#include "render/pdf/pdf.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "draw/barcode.h"
#include "draw/marks.h"
#include "render/sample.h"
#include "support/pdf.h"

namespace gridpress::render {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::Pdf;

draw::Document with_lines(std::initializer_list<std::string_view> lines, const text::Style& style) {
  draw::Document document{.pages = {blank_page()}};
  double y = 0;
  for (const std::string_view line : lines)
    document.pages[0].canvas.text(text::shape(line, style), {20, y += 40});
  return document;
}

draw::Document navigable() {
  draw::Document document{.title = "Grids (𝟗) \\ 퍼즐",
                          .author = "A (B)",
                          .language = "fa",
                          .direction = text::Direction::RightToLeft,
                          .pages = {blank_page(), blank_page(), blank_page(), blank_page()},
                          .bookmarks = {{"Easy 😀", 1, 0}, {"Part", 2, 1}, {"Deep", 2, 3}, {"Answers", 3, 0}}};
  document.pages[0].label = "i";
  document.pages[1].label = "1";
  document.pages[2].label = "2";
  document.pages[1].canvas.link({10, 20, 30, 40}, 3);
  draw::Canvas inner;
  inner.link({0, 0, 10, 10}, "https://example.org/é (1)");
  document.pages[1].canvas.place(draw::make_group(inner), draw::Transform::at({100, 100}, 2));
  return document;
}

TEST(PdfText, ComesBackInEveryScript) {
  const auto lines = {std::string_view("Office (waffle) \\ 6x6 -> AVA"),
                      {"Ελληνικά και Кириллица"},
                      {"스도쿠 퍼즐 100개"},
                      {"سلام جدول‌های سودوکو"},
                      {"Tiếng Việt"}};
  const Pdf pdf(to_pdf(with_lines(lines, plain_style())));
  EXPECT_EQ(pdf.complaints(), "");
  const std::string text = pdf.text();
  for (const std::string_view line : lines) EXPECT_THAT(text, HasSubstr(std::string(line)));
}

TEST(PdfText, LandsWhereTheDisplayListHasIt) {
  for (const char* font : {"", "fonts/name-keyed.otf", "fonts/cid-keyed.otf"}) {
    text::Style style = plain_style().sized(30);
    if (*font != 0) style.family.regular = text::Font::load(InputFile::on_disk(testing::fixture(font)));
    for (const char* line : {"C", "CAB", "AVA بِسم 12"}) {
      const draw::Document document = with_lines({line}, style);
      const Pdf pdf(to_pdf(document));
      expect_ink(pdf.render(1, 144), *draw::ink_bounds(document.pages[0].canvas));
    }
    const Pdf pdf(to_pdf(with_lines({"CAB Α"}, style)));
    EXPECT_EQ(pdf.complaints(), "") << font;
    EXPECT_THAT(pdf.text(), HasSubstr("CAB Α")) << font;
  }
}

TEST(PdfShapes, LandWhereTheDisplayListHasThem) {
  const draw::Document document{.pages = {sample_page()}};
  const Pdf pdf(to_pdf(document));
  EXPECT_EQ(pdf.complaints(), "");
  expect_sample(pdf.render(1, 144));
}

TEST(PdfFile, StoresARepeatedGroupOnceAndInlinesOthers) {
  const std::string source = Pdf(to_pdf({.pages = {sample_page()}})).source();
  EXPECT_NE(source.find("/Subtype /Form"), source.npos);
  EXPECT_EQ(source.find("/Subtype /Form"), source.rfind("/Subtype /Form"));
}

TEST(PdfFile, IsTheSameEveryTime) {
  EXPECT_EQ(to_pdf({.pages = {sample_page()}}), to_pdf({.pages = {sample_page()}}));
}

TEST(PdfFile, HoldsMorePagesThanOneNodeCan) {
  const Pdf pdf(to_pdf({.pages = std::vector(33'000, blank_page())}));
  EXPECT_EQ(pdf.info("Pages"), "33000");
}

TEST(PdfNavigation, HasLinksBookmarksLabelsAndMetadata) {
  const Pdf pdf(to_pdf(navigable()));
  EXPECT_EQ(pdf.complaints(), "");
  EXPECT_EQ(pdf.info("Title"), "Grids (𝟗) \\ 퍼즐");
  EXPECT_EQ(pdf.info("Author"), "A (B)");
  EXPECT_THAT(pdf.source(), ::testing::AllOf(HasSubstr("/Lang (fa)"), HasSubstr("/Direction /R2L")));
  using Mark = testing::PdfBookmark;
  EXPECT_THAT(pdf.bookmarks(), ElementsAre(Mark{"Easy 😀", 2, 0}, Mark{"Part", 3, 1}, Mark{"Deep", 3, 2},
                                           Mark{"Answers", 4, 0}));
  EXPECT_THAT((std::vector{pdf.label(1), pdf.label(2), pdf.label(3), pdf.label(4)}),
              ElementsAre("i", "1", "2", "4"));

  const auto& links = pdf.links(2);
  ASSERT_EQ(links.size(), 2);
  EXPECT_EQ(links[0].page, 4);
  EXPECT_EQ(links[0].box.top, 20);
  EXPECT_EQ(links[1].url, "https://example.org/%C3%A9%20(1)");
  EXPECT_EQ(links[1].box.right, 120);
}

TEST(PdfNavigation, RefusesALinkToNowhere) {
  draw::Document document{.pages = {blank_page()}};
  document.pages[0].canvas.link({0, 0, 1, 1}, 1);
  EXPECT_THROW(to_pdf(document), Error);
}

TEST(PdfFlavour, CanLeaveOutNavigationAndMetadata) {
  draw::Document document = navigable();
  document.flavour = {.navigation = false, .metadata = false};
  const std::string bytes = to_pdf(document);
  EXPECT_EQ(Pdf(bytes).complaints(), "");
  for (const char* key : {"/Annots", "/Outlines", "/PageLabels", "/Info", "/Producer", "/Title", "/Lang"}) {
    EXPECT_THAT(bytes, Not(HasSubstr(key)));
  }
}

TEST(PdfFlavour, PdfXHasItsBoxesIntentAndNoRgb) {
  draw::Document document{.title = "T",
                          .flavour = {.navigation = false, .pdf_x = true, .inks = draw::Inks::Cmyk},
                          .pages = {sample_page()}};
  document.pages[0].bleed = {9, 9, 9, 0};
  const Pdf pdf(to_pdf(document));
  EXPECT_EQ(pdf.complaints(), "");
  EXPECT_EQ(pdf.info("PDF version"), "1.3");
  EXPECT_EQ(pdf.info("PDF subtype"), "PDF/X-1:2001");
  EXPECT_THAT(pdf.run("pdfinfo -box book.pdf | tr -s ' '"),
              HasSubstr("BleedBox: 0.00 0.00 309.00 318.00\nTrimBox: 0.00 9.00 300.00 309.00"));
  const std::string source = pdf.source();
  for (const char* key : {"/GTS_PDFX", "/Trapped /False", "/DeviceCMYK", " k\n"})
    EXPECT_THAT(source, HasSubstr(key));
  for (const char* key : {"/DeviceRGB", " rg\n", " RG\n", "/SMask"}) EXPECT_THAT(source, Not(HasSubstr(key)));
}

TEST(PdfFlavour, GreyLeavesNoColourForGhostscriptToFind) {
  const auto coverage = [](draw::Inks inks) {
    return Pdf(to_pdf({.flavour = {.inks = inks}, .pages = {sample_page()}}))
        .run("gs -q -r36 -o - -sDEVICE=inkcov book.pdf");
  };
  EXPECT_THAT(coverage(draw::Inks::Grey), HasSubstr("0.00000  0.00000  0.00000"));
  EXPECT_THAT(coverage(draw::Inks::Rgb), Not(HasSubstr("0.00000  0.00000  0.00000")));
}

TEST(PdfBarcodes, Scan) {
  draw::Document document{.pages = {blank_page()}};
  document.pages[0].canvas.fill(draw::qr_code("https://example.org/play#ab12", {20, 20, 60, 60}));
  document.pages[0].canvas.fill(draw::ean13_bars("9780306406157", {100, 150, 95, 50}, 5));
  const std::string found =
      Pdf(to_pdf(document)).run("pdftoppm -r 216 -gray book.pdf >p.pgm && zbarimg -q --nodbus p.pgm");
  EXPECT_THAT(found, HasSubstr("QR-Code:https://example.org/play#ab12"));
  EXPECT_THAT(found, HasSubstr("EAN-13:9780306406157"));
  EXPECT_THROW(draw::ean13_bars("9780306406158", {}, 0), Error);
  EXPECT_THROW(draw::qr_code(std::string(5000, 'x'), {}), Error);
}

TEST(PdfBarcodes, ScanWithEveryDigitInEveryRole) {
  for (const std::string digits :
       {"0123456789012", "1234567890128", "2345678901234", "3456789012340", "4567890123456", "5678901234562",
        "6789012345678", "7890123456784", "8901234567890", "9012345678906"}) {
    draw::Document document{.pages = {blank_page()}};
    document.pages[0].canvas.fill(draw::ean13_bars(digits, {100, 150, 95, 50}, 5));
    EXPECT_THAT(
        Pdf(to_pdf(document)).run("pdftoppm -r 216 -gray book.pdf >p.pgm && zbarimg -q --nodbus p.pgm"),
        HasSubstr("EAN-13:" + digits));
  }
}

}  // namespace
}  // namespace gridpress::render
