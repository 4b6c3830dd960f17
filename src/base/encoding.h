#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "base/limits.h"

// Text as editors and spreadsheets save it: UTF-8 with or without a byte order mark, UTF-16 or
// Windows-1252, with any line ends.
namespace gridpress {

/// Streams the lines of a text as UTF-8.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = kMegabyte;

  /// `name` is for messages. The stream must outlive the reader.
  LineReader(std::istream& bytes, std::string name);

  /// Gives the next line without its ending; false after the last. Throws Error (BadInput) for an
  /// overlong line, and for a workbook, picture or other binary file, which it names as such.
  bool next(std::string& line);
  /// Of the line last given, from 1.
  int number() const { return number_; }

 private:
  enum class Encoding : std::uint8_t { Unknown, Bytes, Utf16Little, Utf16Big };

  bool refill();
  void detect(std::string_view start);
  void append_utf16(std::string_view block);

  std::istream& bytes_;
  std::string name_;
  Encoding encoding_ = Encoding::Unknown;
  std::string buffer_;
  std::size_t position_ = 0;
  char32_t high_surrogate_ = 0;
  bool after_return_ = false;
  int number_ = 0;
};

/// Turns the digits of every script (Persian, Arabic-Indic, full-width…) into 0 to 9.
std::string ascii_digits(std::string_view text);

bool is_ascii(std::string_view text);

}  // namespace gridpress
