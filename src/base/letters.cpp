#include "base/letters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/utf8.h"

namespace gridpress {
namespace {

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

char32_t place_in_alphabet(std::string_view letter) {
  constexpr std::u32string_view kArabicScript = U"ءآأإابپتةثجچحخدذرزژسشصضطظعغفقكکگلمنوؤهىيیئ";
  const char32_t first = decode_utf8(letter).front();
  if (const std::size_t place = kArabicScript.find(first); place != kArabicScript.npos)
    return static_cast<char32_t>(0x110000 + place);
  // Unicode does not take these apart. The dotless i comes just before the dotted one.
  if (const std::size_t place = std::u32string_view(U"Łłı").find(first); place != std::u32string_view::npos)
    return U"Llh"[place];
  std::array<utf8proc_int32_t, 4> parts{};
  utf8proc_decompose_char(static_cast<utf8proc_int32_t>(first), parts.data(), parts.size(),
                          UTF8PROC_DECOMPOSE, nullptr);
  return parts.front();
}

}  // namespace

std::vector<std::string> letters_of(std::string_view word) {
  std::vector<std::string> letters;
  for (const char32_t character : decode_utf8(word)) {
    const int category = properties_of(character).category;
    if (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_PD ||
        category == UTF8PROC_CATEGORY_CF || character == U'\'' || character == U'’' || character == U'ـ')
      continue;
    if (letters.empty() || (category != UTF8PROC_CATEGORY_MN && category != UTF8PROC_CATEGORY_MC))
      letters.emplace_back();
    letters.back() += encode_utf8({&character, 1});
  }
  return letters;
}

bool has_letter(std::string_view text) {
  return std::ranges::any_of(decode_utf8(text), [](char32_t character) {
    const int category = properties_of(character).category;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
  });
}

bool is_earlier_letter(std::string_view one, std::string_view other) {
  return std::pair(place_in_alphabet(one), one) < std::pair(place_in_alphabet(other), other);
}

bool reads_leftwards(std::string_view word) {
  return std::ranges::any_of(decode_utf8(word), [](char32_t character) {
    const int direction = properties_of(character).bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
  });
}

}  // namespace gridpress
