#include "base/utf8.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

namespace gridpress {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes the first character from `text`, or one byte if that is invalid, and then gives -1.
utf8proc_int32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = -1;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? character : -1;
}

std::string map_characters(std::string_view text, utf8proc_int32_t (*map)(utf8proc_int32_t)) {
  std::u32string characters = decode_utf8(text);
  for (char32_t& character : characters) character = map(static_cast<utf8proc_int32_t>(character));
  return encode_utf8(characters);
}

/// Only where the dot tells letters apart.
std::string with_turkish_i(std::string_view language, std::string_view text, char32_t from, char32_t to) {
  std::u32string characters = decode_utf8(text);
  if (language.substr(0, language.find_first_of("-_")) == "tr" ||
      characters.find_first_of(U"İı") != std::u32string::npos)
    std::ranges::replace(characters, from, to);
  return encode_utf8(characters);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes) < 0) return false;
  }
  return true;
}

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) {
    const utf8proc_int32_t character = take_character(text);
    characters += character < 0 ? U'\uFFFD' : static_cast<char32_t>(character);
  }
  return characters;
}

std::string encode_utf8(std::u32string_view characters) {
  std::string text;
  text.reserve(characters.size());
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
  }
  return text;
}

std::string composed(std::string_view text) {
  const std::string valid = encode_utf8(decode_utf8(text));
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map(bytes_of(valid), std::ssize(valid), &result, UTF8PROC_COMPOSE);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
  if (length < 0) throw std::bad_alloc();
  return {result, result + length};
}

std::string lower_case(std::string_view text) { return map_characters(text, utf8proc_tolower); }
std::string upper_case(std::string_view text) { return map_characters(text, utf8proc_toupper); }

std::string caseless(std::string_view text) { return lower_case(upper_case(text)); }

std::string lower_case_in(std::string_view language, std::string_view text) {
  return lower_case(with_turkish_i(language, text, U'I', U'ı'));
}

std::string upper_case_in(std::string_view language, std::string_view text) {
  return upper_case(with_turkish_i(language, text, U'i', U'İ'));
}

}  // namespace gridpress
