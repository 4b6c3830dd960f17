#pragma once

#include <string>
#include <string_view>
#include <vector>

// Words as a reader takes them apart. The texts must be composed.
namespace gridpress {

/// Each with its accents. Spaces, hyphens, apostrophes and invisible marks are no letters.
std::vector<std::string> letters_of(std::string_view word);

/// Whether any of it is a letter, rather than a digit or a sign.
bool has_letter(std::string_view text);

/// Sorts an accented letter after its plain one, and the letters of Arabic, Persian, Polish and Turkish into
/// their places.
bool is_earlier_letter(std::string_view one, std::string_view other);

/// Whether it is in the Hebrew or Arabic script, or one of their kin.
bool reads_leftwards(std::string_view word);

}  // namespace gridpress
