#include "book/isbn.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"

namespace gridpress::book {
namespace {

char ean_check_digit(std::string_view digits) {
  int sum = 0;
  for (int i = 0; i < 12; ++i) sum += (digits[i] - '0') * (i % 2 == 0 ? 1 : 3);
  return static_cast<char>('0' + (10 - sum % 10) % 10);
}

char isbn10_check_digit(std::string_view digits) {
  int sum = 0;
  for (int i = 0; i < 9; ++i) sum += (digits[i] - '0') * (i + 1);
  return "0123456789X"[sum % 11];
}

/// Without "ISBN", and with one plain hyphen for each break.
std::string hyphenated(std::string_view typed) {
  const std::string upper = upper_case(ascii_digits(trim(typed)));
  std::string_view rest = upper;
  for (const std::string_view prefix : {"ISBN-13", "ISBN-10", "ISBN"}) {
    if (rest.starts_with(prefix)) rest.remove_prefix(prefix.size());
  }
  // Shops' pages wrap the number in direction marks, which come along when it is copied.
  constexpr std::u32string_view kBreaks = U" :-\u00a0\u200e\u200f\u2010\u2011\u2013";
  std::u32string characters;
  for (const char32_t c : decode_utf8(rest)) {
    if (kBreaks.find(c) == kBreaks.npos) {
      characters += c;
    } else if (!characters.empty() && !characters.ends_with(U'-')) {
      characters += U'-';
    }
  }
  if (characters.ends_with(U'-')) characters.pop_back();
  return encode_utf8(characters);
}

}  // namespace

std::string isbn_digits(std::string_view typed, const Place& place) {
  std::string digits = hyphenated(typed);
  std::erase(digits, '-');
  const std::size_t stray = digits.find_first_not_of("0123456789");
  const bool is_old = digits.size() == 10 && (stray == digits.npos || (stray == 9 && digits[9] == 'X'));
  const bool is_new =
      digits.size() == 13 && stray == digits.npos && (digits.starts_with("978") || digits.starts_with("979"));
  if (!is_old && !is_new) {
    throw Error(Failure::BadInput, place, fmt::format("\"{}\" is not an ISBN", typed),
                "an ISBN has 13 digits and starts with 978 or 979");
  }
  const char check = is_old ? isbn10_check_digit(digits) : ean_check_digit(digits);
  if (digits.back() != check) {
    throw Error(
        Failure::BadInput, place,
        fmt::format("the ISBN's check digit is {}, but the other digits call for {}", digits.back(), check),
        "one of its digits is mistyped; copy the number again");
  }
  if (is_old) {
    digits.insert(0, "978");
    digits.back() = ean_check_digit(digits);
  }
  return digits;
}

std::string isbn_for_print(std::string_view typed, const Place& place) {
  std::string digits = isbn_digits(typed, place);
  std::string printed = hyphenated(typed);
  const auto hyphens = std::ranges::count(printed, '-');
  if (hyphens == 0) return digits;
  if (std::ssize(printed) - hyphens < std::ssize(digits)) printed.insert(0, "978-");
  printed.back() = digits.back();
  return printed;
}

}  // namespace gridpress::book
