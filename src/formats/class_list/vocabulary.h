#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logic/grading/grade.h"

// The words of class lists in each of the product's languages. Letter case, spaces and punctuation do not
// count.
namespace gridpress::formats {

/// What a word says in a heading.
enum class Term : std::uint8_t {
  Name,
  FirstName,
  LastName,
  Nickname,
  Infix,
  First,  ///< From here to Legal: words that stand beside one for a name.
  Given,  ///< Turkish for a first name, but elsewhere a first name itself.
  Last,
  Second,
  Full,
  Preferred,
  Legal,
  Pupil,
  Child,  ///< As Pupil, but also a surname.
  Level,
  Size,
  Language,
  Role,
  Filler,
  Other,  ///< The column is about someone or something else.
  Unknown,
};

Term term_of(std::string_view word);

std::optional<logic::Level> level_called(std::string_view word);
/// That, or 1, 2 and 3 for easy, medium and hard. Only a heading tells those from other numbers.
std::optional<logic::Level> level_stated(std::string_view text);
/// "6" or "6x6".
std::optional<int> size_stated(std::string_view text);
/// The code of one of the product's, from a code such as "pt-BR" or from its name in any of them.
std::optional<std::string> language_called(std::string_view text);
std::vector<std::string> language_codes();

bool is_staff_role(std::string_view text);
/// What a gradebook writes where a name would stand: "Points Possible", "Total".
bool is_row_label(std::string_view text);
/// Whether the text starts as titles and totals do: "Class 5b", "Total: 28".
bool is_about_class(std::string_view text);
/// "Jr."
bool is_name_suffix(std::string_view text);

bool has_number(std::string_view text);
bool has_year(std::string_view text);

}  // namespace gridpress::formats
