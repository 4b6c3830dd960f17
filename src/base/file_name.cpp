#include "base/file_name.h"

#include <algorithm>
#include <array>

#include "base/utf8.h"

namespace gridpress {
namespace {

/// Controls, and the marks that would make a name read in another order.
bool is_unseen(char32_t c) {
  return c < U' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/// Windows keeps these for devices, whatever follows a dot.
bool is_device_name(std::u32string_view word) {
  constexpr std::array<std::u32string_view, 6> kDevices{U"con", U"prn",    U"aux",
                                                        U"nul", U"conin$", U"conout$"};
  return std::ranges::count(kDevices, word) > 0 ||
         (word.size() == 4 && (word.starts_with(U"com") || word.starts_with(U"lpt")) &&
          std::u32string_view(U"0123456789¹²³").find(word.back()) != word.npos);
}

}  // namespace

std::string safe_file_stem(std::string_view text) {
  constexpr std::size_t kMostCharacters = 50;
  std::u32string name = decode_utf8(composed(text));
  std::ranges::replace_if(name, is_unseen, U' ');
  std::ranges::replace_if(
      name,
      [](char32_t c) { return std::u32string_view(UR"(/\:*?"<>|)").find(c) != std::u32string_view::npos; },
      U'-');
  // A dot would hide the file, and a dash would make it a flag.
  name.erase(0, name.find_first_not_of(U" .-"));
  name.resize(std::min(name.size(), kMostCharacters));
  name.erase(name.find_last_not_of(U" .-") + 1);

  std::u32string word = name.substr(0, name.find(U'.'));
  word.erase(word.find_last_not_of(U' ') + 1);
  if (is_device_name(decode_utf8(lower_case(encode_utf8(word))))) name.insert(word.size(), U"_");
  return encode_utf8(name);
}

}  // namespace gridpress
