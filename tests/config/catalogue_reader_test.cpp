#include "config/catalogue_reader.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "config/book_reader.h"

namespace gridpress::config {
namespace {

using Placeholders = std::set<std::string>;

/// Each message with the placeholders of all its plural forms.
std::map<std::string, Placeholders> messages_of(const text::Catalogue& catalogue) {
  std::map<std::string, Placeholders> messages;
  for (const auto& [key, wording] : catalogue.entries()) {
    if (key.starts_with("language.") || key.starts_with("date.months_alone.")) continue;
    const std::string parent = key.substr(0, key.rfind('.'));
    Placeholders& names = messages[catalogue.entries().contains(parent + ".other") ? parent : key];
    for (std::size_t at = 0; (at = wording.find('{', at)) != std::string::npos;) {
      ++at;
      const std::string name = wording.substr(at, wording.find('}', at) - at);
      // One list joined by "or" or by "and": under a negation, languages differ in which they need.
      names.insert(name == "any_cell" ? "cells" : name);
    }
  }
  return messages;
}

TEST(Catalogues, AllTwelveHaveEveryMessageWithItsPlaceholders) {
  ASSERT_THAT(bundled_languages(),
              ::testing::ElementsAre("ar", "de", "en", "es", "fa", "fr", "it", "ko", "nl", "pl", "pt", "tr"));
  const auto english = messages_of(*bundled_catalogue("en"));
  for (const std::string& code : bundled_languages()) {
    auto messages = messages_of(*bundled_catalogue(code));
    for (const auto& [key, placeholders] : english) {
      EXPECT_TRUE(messages.contains(key)) << code << " lacks " << key;
      EXPECT_EQ(messages[key], placeholders) << code << ": " << key;
    }
    EXPECT_EQ(messages.size(), english.size()) << code;
  }
}

TEST(Catalogues, PolishAndArabicCountInAllTheirForms) {
  const auto puzzles = [](const char* code, int count) {
    return bundled_catalogue(code)->plural("book.puzzles", count);
  };
  EXPECT_EQ(puzzles("pl", 1), "1 zadanie");
  EXPECT_EQ(puzzles("pl", 22), "22 zadania");
  EXPECT_EQ(puzzles("pl", 12), "12 zadań");
  EXPECT_EQ(puzzles("ar", 2), "لغزان");
  EXPECT_EQ(puzzles("ar", 5), "٥ ألغاز");
  EXPECT_EQ(puzzles("ar", 12), "١٢ لغزًا");
  EXPECT_EQ(puzzles("ar", 100), "١٠٠ لغز");
}

TEST(Catalogues, AUsersOwnFileFallsBackOnEnglishWithAWarning) {
  const Uploads files{{"book.yaml", "language: pl.yaml"},
                      {"pl.yaml", "language: {code: pl}\nlevel: {easy: Łatwy}"}};
  Diagnostics diagnostics;
  const book::Spec spec =
      read_book(InputFile::uploaded("book.yaml", std::make_shared<Uploads>(files)), {}, diagnostics);
  EXPECT_EQ(spec.design.catalogue->code(), "pl");
  EXPECT_EQ(spec.design.catalogue->text("level.easy"), "Łatwy");
  EXPECT_EQ(spec.design.catalogue->text("level.hard"), "Hard");
  ASSERT_EQ(diagnostics.all().size(), 1U);
  EXPECT_THAT(diagnostics.all()[0].cause, ::testing::HasSubstr("left in English"));
}

}  // namespace
}  // namespace gridpress::config
