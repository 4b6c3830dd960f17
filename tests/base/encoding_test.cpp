#include "base/encoding.h"

#include <gmock/gmock.h>

#include <string>

#include "base/diagnostic.h"
#include "platform/input_file.h"

namespace gridpress {
namespace {

using namespace std::string_literals;

std::string text_of(const std::string& bytes) {
  return read_text_file(InputFile::in_memory("file", bytes), 8 * kMegabyte);
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

auto is_refused_as(const std::string& words) {
  return ::testing::ThrowsMessage<Error>(::testing::HasSubstr(words));
}

TEST(Encoding, TakesAnyLineEnds) {
  EXPECT_EQ(text_of("a\r\nb\rc\n\nd"), "a\nb\nc\n\nd\n");
  EXPECT_EQ(text_of("a\r\n\x1a"), "a\n");
  EXPECT_EQ(text_of(""), "");
}

TEST(Encoding, DropsByteOrderMarks) { EXPECT_EQ(text_of("\uFEFFZoë\n\uFEFFb"), "Zoë\nb\n"); }

TEST(Encoding, FallsBackOnWindows1252) { EXPECT_EQ(text_of("Zo\xEB \x80 \x93\x8A\x94"), "Zoë € “Š”\n"); }

TEST(Encoding, ReadsUtf16WithOrWithoutItsMark) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(text_of(as_utf16(u"\uFEFF민수 😀\r\n۹", big_endian)), "민수 😀\n۹\n");
    EXPECT_EQ(text_of(as_utf16(u"title: Zoë\r\n", big_endian)), "title: Zoë\n");
  }
}

TEST(Encoding, MarksWhatIsNoCharacterAndReadsOn) {
  EXPECT_EQ(text_of("a\x81\x8D\x8F\x90\x9Dz\nZo\xEB"), "a\uFFFD\uFFFD\uFFFD\uFFFD\uFFFDz\nZoë\n");
  for (const bool big_endian : {false, true}) {
    const std::u16string lone_halves{0xFEFF, 0xD83D, u'a', 0xDE00, 0xD83D, 0xD83D, 0xDE00};
    EXPECT_EQ(text_of(as_utf16(lone_halves, big_endian)), "\uFFFDa\uFFFD\uFFFD😀\n");
    EXPECT_EQ(text_of(as_utf16(u"\uFEFFa", big_endian) + 'b'), "a\uFFFD\n");
    EXPECT_EQ(text_of(as_utf16(u"\uFEFFa", big_endian) + '\n'), "a\n");
  }
}

TEST(Encoding, KeepsCharactersAndLineEndsWholeAcrossBlocks) {
  for (std::size_t length = 32764; length < 32770; ++length) {
    const std::u16string text = u"\uFEFF" + std::u16string(length, u'a') + u"😀\r\nb";
    EXPECT_EQ(text_of(as_utf16(text, false)), std::string(length, 'a') + "😀\nb\n");
  }
}

TEST(Encoding, NamesBinaryFiles) {
  EXPECT_THAT([] { text_of("PK\3\4rest"); }, is_refused_as("workbook"));
  EXPECT_THAT([] { text_of("%PDF-1.4"); }, is_refused_as("PDF"));
  EXPECT_THAT(
      [] {
        text_of(
            "\x7f"
            "ELF\2\1\1\0\0\0\0"s);
      },
      is_refused_as("binary"));
  EXPECT_THAT([] { text_of(std::string(100, '\0')); }, is_refused_as("binary"));
}

TEST(Encoding, RefusesAnOverlongLine) {
  EXPECT_THAT([] { text_of("a\n" + std::string(kMegabyte + 1, 'b')); }, is_refused_as("file:2"));
}

TEST(Encoding, TurnsEveryScriptsDigitsIntoAscii) {
  EXPECT_EQ(ascii_digits("۰۱۹ ٠٤٩ ０５９ ०७ Zoë"), "019 049 059 07 Zoë");
}

}  // namespace
}  // namespace gridpress
