#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "logic/grading/grade.h"

// The words of class lists in English, Dutch, German, French, Spanish, Korean and Persian.
namespace gridpress::formats {

/// What a column holds. Name is the whole name, or the part that the other columns leave over.
enum class Column : std::uint8_t { Other, Name, First, Infix, Last, Level };

Column column_headed(std::string_view heading);

std::optional<logic::Level> level_called(std::string_view word);

/// Whether the text starts as titles and totals do: "Class 5b", "Total: 28".
bool is_about_class(std::string_view text);

}  // namespace gridpress::formats
