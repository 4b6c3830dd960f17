#include "config/style_reader.h"

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "config/named_files.h"

namespace gridpress::config {
namespace {

Template template_among(const Uploads& files, const std::string& name, Diagnostics& diagnostics) {
  const auto origin = std::make_shared<const InputFile>(
      InputFile::uploaded("book.yaml", std::make_shared<const Uploads>(files)));
  return read_template({.type = Node::Type::Scalar, .origin = origin, .text = name}, diagnostics);
}

TEST(StyleReader, EveryBundledTemplateIsSound) {
  for (const std::string& name : bundled_names("templates")) {
    Diagnostics diagnostics;
    EXPECT_NE(template_among({}, name, diagnostics).style.fonts.digits.bold, nullptr) << name;
    EXPECT_TRUE(diagnostics.all().empty()) << name;
  }
}

TEST(StyleReader, ATemplateChangesOnlyWhatItNames) {
  Diagnostics diagnostics;
  const Template mine = template_among(
      {{"mine.yaml",
        "extends: pocket\nlines: {box: 3pt}\ncolors: {accent: '#ff0000'}\ndefaults: {paper: a5}"}},
      "mine.yaml", diagnostics);
  EXPECT_EQ(mine.style.lines.box, 3);
  EXPECT_EQ(mine.style.lines.cell, 0.45);
  EXPECT_EQ(mine.style.colors.accent.hex(), "#ff0000");
  EXPECT_EQ(mine.style.colors.tint.hex(), "#ffe0e0");
  EXPECT_EQ(mine.style.look, book::Look::Banded);
  EXPECT_EQ(mine.defaults.find("paper")->text, "a5");
  EXPECT_NE(mine.defaults.find("front"), nullptr);
}

TEST(StyleReader, ReportsEveryMistakeWithItsLine) {
  Diagnostics diagnostics;
  template_among({{"mine.yaml",
                   "lok: plain\ncaptions: {name: '{numbr}'}\ncolors:\n  accent: #ff0000\nsizes: {note: "
                   "2pt}\nformat: 2\nfonts: gone.ttf"}},
                 "mine.yaml", diagnostics);
  std::string report;
  for (const Diagnostic& diagnostic : diagnostics.all()) report += describe(diagnostic);
  for (const char* part : {"mine.yaml:1", "did you mean look", "did you mean number", "in quotes",
                           "5pt to 200pt", "later release", "gone.ttf"}) {
    EXPECT_THAT(report, ::testing::HasSubstr(part));
  }
}

TEST(StyleReader, RefusesTemplatesThatExtendEachOther) {
  Diagnostics diagnostics;
  EXPECT_THROW(
      template_among({{"a.yaml", "extends: b.yaml"}, {"b.yaml", "extends: a.yaml"}}, "a.yaml", diagnostics),
      Error);
}

TEST(StyleReader, FontsGoByRole) {
  Diagnostics diagnostics;
  const book::Fonts fonts = template_among({{"mine.yaml", "fonts: {digits: [Inter-Regular, Inter-Bold]}"}},
                                           "mine.yaml", diagnostics)
                                .style.fonts;
  EXPECT_EQ(fonts.digits.bold->name(), "Inter-Bold");
  EXPECT_EQ(fonts.headings.regular->name(), "Lexend-Regular");
}

}  // namespace
}  // namespace gridpress::config
