#include "base/encoding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <istream>
#include <limits>
#include <utility>

#include "base/diagnostic.h"
#include "base/utf8.h"

namespace gridpress {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kBlockBytes = 1 << 16;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct Signature {
  std::string_view start;
  const char* what;
  const char* cure;
};

constexpr const char* kSaveAsText = "save it as CSV or plain text";
constexpr const char* kTypeIt = "type what it shows into a text file";
constexpr const char* kUnpackIt = "unpack it first";
constexpr std::array kSignatures{
    Signature{"PK\3\4", "a workbook, a document or a zip archive", kSaveAsText},
    Signature{"\xD0\xCF\x11\xE0", "an Excel workbook or a Word document", kSaveAsText},
    Signature{"{\\rtf", "a rich text document", kSaveAsText},
    Signature{"%PDF-", "a PDF document", kTypeIt},
    Signature{"\x89PNG", "a PNG picture", kTypeIt},
    Signature{"\xFF\xD8\xFF", "a JPEG picture", kTypeIt},
    Signature{"GIF89a", "a GIF picture", kTypeIt},
    Signature{"\x1F\x8B", "a gzip archive", kUnpackIt},
    Signature{"\xFD\x37zXZ", "an xz archive", kUnpackIt},
    Signature{"\xFF\xFE\0\0"sv, "UTF-32 text", "save it as UTF-8"},
    Signature{"\0\0\xFE\xFF"sv, "UTF-32 text", "save it as UTF-8"},
};

/// Tabs, line and page ends, the end mark of DOS files and terminal escapes do occur in text.
bool is_binary_byte(unsigned char byte) {
  return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1a && byte != 0x1b;
}

bool is_decimal_digit(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_ND;
}

}  // namespace

LineReader::LineReader(std::istream& bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {}

bool LineReader::next(std::string& line) {
  line.clear();
  bool has_ended = false;
  while (!has_ended && (position_ < buffer_.size() || refill())) {
    if (position_ == buffer_.size()) continue;
    if (std::exchange(after_return_, false) && buffer_[position_] == '\n') ++position_;
    const auto start = buffer_.cbegin() + static_cast<std::ptrdiff_t>(position_);
    const auto end = std::find_if(start, buffer_.cend(), [](char c) { return c == '\n' || c == '\r'; });
    line.append(start, end);
    if (line.size() > kLongestLine) {
      throw Error(Failure::BadInput, {name_, number_ + 1}, "this line is over the limit of 1 MB",
                  "check that this is the file you meant");
    }
    has_ended = end != buffer_.cend();
    after_return_ = has_ended && *end == '\r';
    position_ = end - buffer_.cbegin() + (has_ended ? 1 : 0);
  }
  if (line.ends_with('\x1a')) line.pop_back();
  if (!has_ended && line.empty()) return false;
  if (number_ < std::numeric_limits<int>::max() - 1) ++number_;
  // Files that were joined end to end have a mark, and an encoding, for each part.
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  if (is_ascii(line) || is_utf8(line)) return true;
  if (!windows_1252_) windows_1252_.emplace("WINDOWS-1252", 1);
  line = windows_1252_->decode(line);
  return true;
}

bool LineReader::refill() {
  std::string block(kBlockBytes, '\0');
  block.resize(bytes_.read(block.data(), kBlockBytes).gcount());
  if (bytes_.bad()) throw Error(Failure::BadInput, {name_}, "cannot read: " + system_reason(errno));
  if (block.empty()) return false;
  const bool is_start = !std::exchange(has_started_, true);
  if (is_start) detect(block);
  buffer_ = utf16_ ? from_utf16(block) : std::move(block);
  position_ = 0;
  if (is_start && std::ranges::any_of(std::string_view(buffer_).substr(0, 1024), is_binary_byte)) {
    throw Error(Failure::BadInput, {name_}, "this is a binary file, not text",
                "check that this is the file you meant");
  }
  return true;
}

void LineReader::detect(std::string_view start) {
  for (const Signature& signature : kSignatures) {
    if (!start.starts_with(signature.start)) continue;
    throw Error(Failure::BadInput, {name_}, "this is " + std::string(signature.what) + ", not plain text",
                signature.cure);
  }
  // Without a mark, UTF-16 shows in the zero halves of its digits, spaces and line ends.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
  const auto leans_to = [&](int half) { return zeros[half] > 8 * zeros[1 - half] + start.size() / 32; };
  if (start.starts_with("\xFF\xFE") || leans_to(1)) {
    utf16_.emplace("UTF-16LE", 2);
  } else if (start.starts_with("\xFE\xFF") || leans_to(0)) {
    utf16_.emplace("UTF-16BE", 2);
  }
}

std::string LineReader::from_utf16(std::string_view block) {
  // Only the last block can be odd: a lone line end that a tool appended, or half a character.
  const bool ends_in_half = block.size() % 2 == 1 && block.back() != '\n';
  return utf16_->decode(block.substr(0, block.size() / 2 * 2)) + (ends_in_half ? "\uFFFD" : "");
}

std::string ascii_digits(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::u32string characters = decode_utf8(text);
  for (char32_t& character : characters) {
    if (!is_decimal_digit(character)) continue;
    // Unicode keeps each script's digits together, from 0 to 9.
    char32_t zero = character;
    while (is_decimal_digit(zero - 1)) --zero;
    character = U'0' + (character - zero) % 10;
  }
  return encode_utf8(characters);
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

}  // namespace gridpress
