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

}  // namespace gridpress
