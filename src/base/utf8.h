#pragma once

#include <string>
#include <string_view>

namespace gridpress {

bool is_utf8(std::string_view bytes);

/// Each invalid byte becomes U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view characters);

/// Joins letters with their accents (NFC), so that texts that look alike compare equal.
std::string composed(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// Equal for texts that differ only in letter case, whatever their language.
std::string caseless(std::string_view text);
/// For words that readers see. In Turkish, and in any text with its İ or ı, a dot stays as it is.
std::string lower_case_in(std::string_view language, std::string_view text);
std::string upper_case_in(std::string_view language, std::string_view text);

}  // namespace gridpress
