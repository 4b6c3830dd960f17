#include "formats/puzzles/cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/encoding.h"
#include "base/utf8.h"
#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {
namespace {

constexpr std::string_view kCellSeparators = " \t\f,;|!:/+\"'[]()";

std::u32string_view ascii_for(const char32_t& character) {
  const auto among = [&](std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
  };
  if (among(U"·•∙⋅・□")) return U".";
  if (among(U"…")) return U"...";
  if (among(U"‐‑‒–—−─━═┄┈")) return U"-";
  if (among(U"│┃║¦┆┊")) return U"|";
  if (among(U"،")) return U",";
  if (among(U"؛")) return U";";
  if (among(U"“”„")) return U"\"";
  if (among(U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000")) return U" ";
  if (among(U"\u061c\u200b\u200c\u200e\u200f\u202a\u202b\u202c\ufeff")) return U"";
  if (character >= U'\u2500' && character < U'\u2580') return U"+";
  return {&character, 1};
}

char plain_cell(char c) {
  if (c == '_' || c == '*' || c == '-' || c == 'x' || c == 'X') return '.';
  return c >= 'a' && c <= 'p' ? static_cast<char>(c - 'a' + 'A') : c;
}

/// The character of the text that starts at this byte.
std::string character_at(std::string_view text, std::size_t index) {
  return encode_utf8(decode_utf8(text.substr(index, 4)).substr(0, 1));
}

std::string symbols_of(Alphabet alphabet, int size) {
  if (alphabet == Alphabet::Letters) return fmt::format("A to {}", static_cast<char>('A' + size - 1));
  if (alphabet == Alphabet::Hex) return fmt::format("0 to {}", digit_char(size - 1));
  return size > 9 ? fmt::format("1 to {} (or {})", digit_char(size), size) : fmt::format("1 to {}", size);
}

/// Negative or too large for a character that is not in the alphabet.
constexpr int digit_in(Alphabet alphabet, char cell) {
  if (cell == '.' || (cell == '0' && alphabet != Alphabet::Hex)) return kBlank;
  if (alphabet == Alphabet::Letters) {
    const int letter = cell >= 'a' ? cell - 'a' : cell - 'A';
    return letter < 0 ? -1 : letter + 1;
  }
  return value_of(cell) < 0 ? -1 : value_of(cell) + (alphabet == Alphabet::Hex ? 1 : 0);
}

/// The same for every alphabet and byte, since branching on blanks and digits is slow.
constexpr auto kDigitTables = [] {
  std::array<std::array<Digit, 256>, kNames<Alphabet>.size()> tables{};
  for (std::size_t alphabet = 0; alphabet < tables.size(); ++alphabet) {
    for (int byte = 0; byte < 256; ++byte) {
      tables[alphabet][byte] =
          static_cast<Digit>(digit_in(static_cast<Alphabet>(alphabet), static_cast<char>(byte)));
    }
  }
  return tables;
}();

}  // namespace

std::string plain_text(std::string_view line) {
  if (is_ascii(line)) return std::string(line);
  std::u32string plain;
  for (char32_t character : decode_utf8(ascii_digits(line))) {
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
    plain += ascii_for(character);
  }
  return encode_utf8(plain);
}

std::vector<std::string_view> parts_between(std::string_view text, std::string_view separators) {
  std::array<bool, 256> separates{};
  for (const unsigned char separator : separators) separates[separator] = true;
  const auto is_separator = [&](unsigned char c) { return separates[c]; };
  std::vector<std::string_view> parts;
  for (auto start = text.begin(); start != text.end();) {
    const auto end = std::find_if(start, text.end(), is_separator);
    if (end != start) parts.emplace_back(start, end);
    start = std::find_if_not(end, text.end(), is_separator);
  }
  return parts;
}

std::optional<char> lone_cell(std::string_view field) {
  // Data frames write whole numbers as "5.0" in a column that has gaps.
  if (field.size() > 2 && (field.ends_with(".0") || field.ends_with(",0"))) {
    if (value_of(field.front()) < 1) return field == "0.0" ? std::optional('0') : std::nullopt;
    field.remove_suffix(2);
  }
  if (field.empty() || field == "NA" || field == "NaN" || field == "nan") return '.';
  if (field.size() == 1) return plain_cell(field.front());
  if (field.size() > 2) return std::nullopt;
  if (plain_cell(field[0]) == '.' && field[1] == field[0]) return '.';
  if (field.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  const int number = 10 * value_of(field[0]) + value_of(field[1]);
  if (number > kMaxSize) return '?';
  return number == 0 ? '0' : digit_char(static_cast<Digit>(number));
}

std::string plain_cells(std::string_view text) {
  const std::vector<std::string_view> groups = parts_between(text, kCellSeparators);
  // Ten groups or more are numbers; fewer are the boxes of a small grid, as in "12|34".
  const bool are_numbers = groups.size() >= 10 && std::ranges::all_of(groups, [](std::string_view group) {
                             return group.size() <= 2 && lone_cell(group);
                           });
  std::string cells;
  cells.reserve(text.size());
  for (const std::string_view group : groups) {
    if (are_numbers) {
      cells += *lone_cell(group);
    } else {
      for (const char c : group) cells += plain_cell(c);
    }
  }
  return cells;
}

Alphabet find_alphabet(std::string_view cells, int size, const Place& place) {
  const auto has = [&](char cell) { return cells.find(cell) != std::string_view::npos; };
  const bool has_digits = std::ranges::any_of(cells, [](char c) { return c >= '1' && c <= '9'; });
  if (!has_digits && std::ranges::any_of(cells, [](char c) { return value_of(c) > 9; })) {
    return Alphabet::Letters;
  }
  if (size <= 9 || !has('0')) return Alphabet::Digits;

  const bool has_highest = has(digit_char(static_cast<Digit>(size)));
  const bool could_be_symbol = has('.') || (!has_highest && std::ranges::count(cells, '0') == size);
  if (!could_be_symbol || std::ranges::count(cells, '0') > size) return Alphabet::Digits;
  if (has('.') && !has_highest) return Alphabet::Hex;
  refuse(place, "0 could be a blank or a symbol in this puzzle",
         fmt::format("add --alphabet digits if its symbols are {}, or --alphabet hex if they are {}",
                     symbols_of(Alphabet::Digits, size), symbols_of(Alphabet::Hex, size)));
}

Digits to_digits(std::string_view cells, const Geometry& geometry, Alphabet alphabet, const Place& place) {
  const int size = geometry.size();
  Digits digits(cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    digits[cell] = kDigitTables[static_cast<std::size_t>(alphabet)][static_cast<unsigned char>(cells[cell])];
    if (digits[cell] > size) {
      refuse(place,
             fmt::format("'{}' in {} is no symbol of a {}×{} puzzle", character_at(cells, cell),
                         geometry.cell_name(static_cast<Cell>(cell)), size, size),
             fmt::format("use {}, and a dot for a blank", symbols_of(alphabet, size)));
    }
  }
  return digits;
}

}  // namespace gridpress::formats
