#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridpress::formats {

/// What a column holds.
enum class Part : std::uint8_t { Whole, First, Infix, Last, SecondLast, Level, Size, Language, Role };

/// Which of several columns for one part comes first.
enum class Rank : std::uint8_t {
  Preferred,  ///< "Preferred name"
  Plain,      ///< "Pupil's first name"
  Legal,      ///< "Legal surname"
  Person,     ///< "Student"
  Unsure,     ///< "Name on certificate"
};

struct Heading {
  Part part = Part::Whole;
  Rank rank = Rank::Plain;
  bool may_be_surname = false;     ///< "Child", "Last"
  bool may_be_first_name = false;  ///< "Adi", with which a list may well start.

  bool is_of_name() const { return part < Part::Level; }
};

/// Goes by the heading's words. Nothing for a column that a class set has no use for.
std::optional<Heading> heading_of(std::string_view text);

}  // namespace gridpress::formats
