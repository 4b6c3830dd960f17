#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/diagnostic.h"
#include "base/range.h"
#include "grid/geometry.h"
#include "logic/grading/grade.h"

namespace gridpress::generate {

enum class Grading : std::uint8_t { Logic, Clues };
constexpr auto names_of(Grading) { return std::array{"logic", "clues"}; }

enum class Symmetry : std::uint8_t { None, Rotational, Mirror, Diagonal, Full };
constexpr auto names_of(Symmetry) { return std::array{"none", "rotational", "mirror", "diagonal", "full"}; }

/// The puzzle-making keys as the user gave them. At least one of level, clues, rating and require is set.
struct Recipe {
  Kind kind;
  std::optional<logic::Level> level;
  Grading grading = Grading::Logic;
  std::optional<Range<int>> clues;
  std::optional<Range<logic::Rating>> rating;
  std::optional<logic::Technique> require;
  std::optional<Symmetry> symmetry;     ///< Nothing means the default, which gives way to a clue count.
  std::vector<const Rule*> only_rules;  ///< Those of the variant's rules that may occur; empty allows all.

  bool operator==(const Recipe&) const = default;
};

}  // namespace gridpress::generate
