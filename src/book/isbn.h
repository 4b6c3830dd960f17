#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace gridpress::book {

/// The 13 digits of an ISBN-13 or ISBN-10, typed with or without "ISBN", hyphens and spaces. Throws
/// Error (BadInput) at `place` if it is none, or if its check digit is wrong.
std::string isbn_digits(std::string_view typed, const Place& place = {});

/// The ISBN-13 as a book prints it: no "ISBN", and hyphens where `typed` has breaks. Throws likewise.
std::string isbn_for_print(std::string_view typed, const Place& place = {});

}  // namespace gridpress::book
