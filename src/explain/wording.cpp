#include "explain/wording.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.h"
#include "base/letters.h"
#include "base/utf8.h"
#include "explain/particles.h"

namespace gridpress::explain {
namespace {

/// A word or a sum would be lost in a sentence; a letter or a number is not.
bool is_word(std::string_view symbol) {
  return decode_utf8(symbol).size() > 1 &&
         ascii_digits(symbol).find_first_not_of("0123456789") != std::string::npos;
}

}  // namespace

Wording::Wording(const text::Catalogue& catalogue, const Geometry& geometry, Alphabet alphabet)
    : catalogue_(&catalogue), geometry_(&geometry), alphabet_(std::move(alphabet)) {
  if (!alphabet_.symbols.empty()) return;
  for (const Digit digit : geometry.all_digits()) {
    alphabet_.symbols.push_back(catalogue.with_own_digits(std::string(1, digit_char(digit))));
  }
}

std::string Wording::say(std::string_view key, const text::Arguments& arguments) const {
  return with_fitting_particles(catalogue_->text(key, arguments));
}

std::string Wording::digit(Digit digit) const {
  const std::string& symbol = alphabet_.symbols[digit - 1];
  const bool is_name = (alphabet_.noun != Alphabet::Noun::Symbol && !hides_word()) || is_word(symbol);
  return is_name ? say("phrase.named", {{"name", symbol}}) : symbol;
}

std::string Wording::digits(DigitSet digits) const { return all_of(names(digits)); }

std::string Wording::any_digit(DigitSet digits) const { return list(names(digits), "phrase.or"); }

bool Wording::is_numeric() const {
  for (const Digit digit : geometry_->all_digits()) {
    const std::string& symbol = alphabet_.symbols[digit - 1];
    if (symbol != std::to_string(digit) && symbol != catalogue_->number(digit)) return false;
  }
  return true;
}

std::string Wording::each_symbol() const {
  const auto size = static_cast<Digit>(geometry_->size());
  if (is_numeric()) {
    return say(size > 9 ? "rules.each.number" : "rules.each.digit",
               {{"first", digit(1)}, {"last", digit(size)}});
  }
  if (alphabet_.noun == Alphabet::Noun::Symbol && std::ranges::none_of(alphabet_.symbols, is_word)) {
    return say("rules.each.listed", {{"symbols", digits(geometry_->all_digits())}});
  }
  if (alphabet_.noun == Alphabet::Noun::Symbol && !std::ranges::all_of(alphabet_.symbols, has_letter))
    return say("rules.each.symbol");
  constexpr std::array kNouns{"rules.each.word", "rules.each.shape", "rules.each.picture",
                              "rules.each.letter"};
  return say(kNouns[static_cast<std::size_t>(alphabet_.noun)]);
}

std::string Wording::cell(Cell cell) const {
  const Position position = geometry_->position(cell);
  return say("phrase.cell", {{"row", position.row + 1}, {"column", position.column + 1}});
}

std::string Wording::cells(std::span<const Cell> cells) const { return all_of(names(cells)); }

std::string Wording::any_cell(std::span<const Cell> cells) const { return list(names(cells), "phrase.or"); }

std::string Wording::house(HouseId id) const {
  const House& house = geometry_->house(id);
  const Position first = geometry_->position(house.cells.front());
  const Position last = geometry_->position(house.cells.back());
  const text::Argument number{"number", house.number};
  const text::Argument first_cell{"cell", cell(house.cells.front())};
  // On a board of several grids a line's number is ambiguous, and boxes are too many to count.
  const bool is_one_grid = geometry_->span() == geometry_->size();
  switch (house.kind) {
    case HouseKind::Box:
      return is_one_grid ? say("house.box", {number}) : say("house.box_at", {first_cell});
    case HouseKind::Region:
      return say("house.region", {first_cell});
    case HouseKind::Row:
      if (is_one_grid) return say("house.row", {number});
      return say("house.row_part", {number, {"first", first.column + 1}, {"last", last.column + 1}});
    case HouseKind::Column:
      if (is_one_grid) return say("house.column", {number});
      return say("house.column_part", {number, {"first", first.row + 1}, {"last", last.row + 1}});
    case HouseKind::Diagonal:
      return say(first.column < last.column ? "house.falling_diagonal" : "house.rising_diagonal");
    case HouseKind::Window:
      break;
  }
  return say("house.window", {number});
}

std::string Wording::houses(std::span<const HouseId> ids) const {
  std::vector<std::string> items;
  for (const HouseId id : ids) items.push_back(house(id));
  return all_of(items);
}

std::string Wording::all_of(std::span<const std::string> items) const { return list(items, "phrase.and"); }

std::string Wording::any_of(std::span<const std::string> items) const { return list(items, "phrase.or"); }

std::string Wording::list(std::span<const std::string> items, std::string_view key) const {
  if (items.empty()) return {};
  std::string head = items.front();
  for (std::size_t i = 1; i < items.size(); ++i) {
    head = say(i + 1 < items.size() ? "phrase.comma" : key, {{"first", head}, {"last", items[i]}});
  }
  return head;
}

std::vector<std::string> Wording::names(DigitSet digits) const {
  std::vector<std::string> items;
  for (const Digit each : digits) items.push_back(digit(each));
  return items;
}

std::vector<std::string> Wording::names(std::span<const Cell> cells) const {
  std::vector<std::string> items;
  for (const Cell each : cells) items.push_back(cell(each));
  return items;
}

}  // namespace gridpress::explain
