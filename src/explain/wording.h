#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/geometry.h"
#include "text/catalogue.h"

namespace gridpress::explain {

/// What stands for the digits.
struct Alphabet {
  /// What the rules call the symbols when they are too long to list, or differ from puzzle to puzzle.
  enum class Noun : std::uint8_t { Symbol, Shape, Picture, Letter };

  std::vector<std::string> symbols{};  ///< As printed, or a drawing's name. None means the language's digits.
  Noun noun = Noun::Symbol;
};

/// Names the parts of one puzzle in one language. The catalogue and the geometry must outlive it.
class Wording {
 public:
  Wording(const text::Catalogue& catalogue, const Geometry& geometry, Alphabet alphabet = {});

  const text::Catalogue& catalogue() const { return *catalogue_; }
  const Geometry& geometry() const { return *geometry_; }

  /// A catalogue text, with its grammar fitted to the arguments.
  std::string say(std::string_view key, const text::Arguments& arguments = {}) const;

  /// "5", or a name in quotation marks.
  std::string digit(Digit digit) const;
  /// "2, 5 and 7"
  std::string digits(DigitSet digits) const;
  /// "2, 5 or 7"
  std::string any_digit(DigitSet digits) const;
  /// "each digit from 1 to 9", "each picture"
  std::string each_symbol() const;
  /// Whether the symbols are the numbers from 1 up, in any script.
  bool is_numeric() const;
  bool hides_word() const { return alphabet_.noun == Alphabet::Noun::Letter; }

  /// "r1c2"
  std::string cell(Cell cell) const;
  std::string cells(std::span<const Cell> cells) const;
  std::string any_cell(std::span<const Cell> cells) const;

  /// "row 3", "the region of r1c2": in the form that follows "in".
  std::string house(HouseId id) const;
  std::string houses(std::span<const HouseId> ids) const;

  /// "a, b and c"
  std::string all_of(std::span<const std::string> items) const;
  /// "a, b or c"
  std::string any_of(std::span<const std::string> items) const;

 private:
  std::string list(std::span<const std::string> items, std::string_view key) const;
  std::vector<std::string> names(DigitSet digits) const;
  std::vector<std::string> names(std::span<const Cell> cells) const;

  const text::Catalogue* catalogue_;
  const Geometry* geometry_;
  Alphabet alphabet_;
};

}  // namespace gridpress::explain
