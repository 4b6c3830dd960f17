#include "config/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "config/measures.h"
#include "config/named_files.h"
#include "config/values.h"
#include "draw/image.h"
#include "rules/calcudoku/calcudoku.h"

namespace gridpress::config {
namespace {

/// "24", "24-28", "24 to 28" or [24, 28].
template <class Read>
auto read_range(const Node& node, Read read) {
  std::vector<Node> ends = node.text.starts_with('[') ? read_words(node) : read_list(node);
  for (const std::string_view dash : {"-", "–", "..", " to "}) {
    const std::size_t at = node.text.find(dash, 1);
    if (node.is_list() || at == std::string::npos) continue;
    ends = {with_text(node, node.text.substr(0, at)), with_text(node, node.text.substr(at + dash.size()))};
  }
  if (ends.empty() || ends.size() > 2) reject(node, "a range has two ends", "write it like 24-28 or 2.6-3.4");
  const Range<decltype(read(node))> range{read(ends.front()), read(ends.back())};
  if (range.high < range.low) {
    reject(node, "this range runs backwards",
           fmt::format("write {}-{}", ends.back().text, ends.front().text));
  }
  return range;
}

book::OwnSymbol read_own_symbol(const Node& node) {
  const std::string text = read_text(node);
  if (text.empty()) reject(node, "a symbol is empty", "give a letter, a word or an image file");
  return {text, is_image_name(text) ? read_image(node) : nullptr};
}

bool look_alike(const book::OwnSymbol& a, const book::OwnSymbol& b) {
  return a.text == b.text || (a.image && b.image && a.image->pixels == b.image->pixels);
}

}  // namespace

int read_size(const Node& node) {
  const std::string text = read_text(node);
  const auto sides = split_product(text);
  if (sides && parse_number(sides->first) != parse_number(sides->second)) {
    reject(node, fmt::format("a sudoku is square, so it cannot be {}", text),
           "give the number of rows, such as 6; `boxes` turns the boxes");
  }
  const auto size = parse_number(sides ? sides->first : text);
  if (!size || *size != std::floor(*size) || *size < 3 || *size > kMaxSize) {
    reject(node, fmt::format("`size` cannot be `{}`", text), "use 4, 6, 8, 9, 10, 12, 16 or 25");
  }
  return static_cast<int>(*size);
}

std::vector<logic::Level> read_levels(const Node& node) {
  const std::vector<logic::Level> levels = read_each(read_words(node), read_enum<logic::Level>);
  if (levels.empty()) reject(node, "the list of levels is empty", "name at least one, or remove the line");
  for (const logic::Level level : levels) {
    if (std::ranges::count(levels, level) == 1) continue;
    reject(node, fmt::format("{} stands twice in the list", name_of(level)),
           "use `sections` for unequal shares");
  }
  return levels;
}

std::vector<const Rule*> read_operations(const Node& node) {
  if (node.is_scalar() && plain_key(node.text) == "all") return {};
  const std::vector<Operation> named = read_subset<Operation>(node);
  if (named.empty()) reject(node, "the list of operations is empty", "name at least one, or remove the line");
  std::vector<const Rule*> rules;
  for (const Operation operation : named) rules.push_back(&calcudoku::rule_of(operation));
  return rules;
}

void read_count(const Node& node, Settings& settings) {
  const std::string word = plain_key(read_text(node));
  settings.fills_page = word == "page";
  settings.fills_year = word == "year";
  settings.section.count = settings.fills_year ? std::optional(365) : std::nullopt;
  if (settings.fills_page || settings.fills_year) return;
  try {
    // A book has a lower limit, which is checked for all of its sections together.
    settings.section.count = read_integer(node, {1, 1'000'000'000});
  } catch (const Error& error) {
    if (parse_number(node.text) > 1'000'000'000) throw;
    reject(node, error.diagnostics().front().cause, "use a whole number such as 100, or `page` to fill one");
  }
}

Range<int> read_clues(const Node& node) {
  return read_range(node, [](const Node& end) { return read_integer(end, {0, kMaxCells}); });
}

Range<logic::Rating> read_rating(const Node& node) {
  return read_range(node, [](const Node& end) {
    const double tenths = 10 * read_number(end, {1, 12});
    if (std::abs(tenths - std::round(tenths)) > 1e-6)
      reject(end, "ratings have one decimal", "write it like 2.6");
    return logic::Rating{static_cast<int>(std::lround(tenths))};
  });
}

std::string read_seed(const Node& node) {
  const std::string text = read_text(node);
  if (text.empty()) reject(node, "the seed is empty", "give a number or any text, or remove it");
  // 7, 007 and 7.0 are one number, and so one seed.
  std::string_view digits = text;
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return text;
  return std::string(digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1)));
}

book::Symbols read_symbols(const Node& node) {
  std::vector<Node> items = read_names(node);
  if (node.is_scalar() && items.size() == 1) {
    const std::string word = read_text(node);
    if (const auto set = from_name<book::SymbolSet>(plain_key(word))) return {set, {}, node.place};
    items.clear();
    for (const char32_t letter : decode_utf8(word).substr(0, 2 * kMaxSize)) {
      if (letter != U' ') items.push_back(with_text(node, encode_utf8({&letter, 1})));
    }
  }
  if (items.size() > kMaxSize)
    reject(node, "there are more symbols than any grid has", "give one for each digit");
  const book::Symbols symbols{book::SymbolSet::Own, read_each(items, read_own_symbol), node.place};
  for (std::size_t later = 0; later < items.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (!look_alike(symbols.own[earlier], symbols.own[later])) continue;
      const auto set = nearest_word(node.text, choices_of<book::SymbolSet>());
      reject(items[later],
             fmt::format("symbols {} and {} are alike: `{}` and `{}`", earlier + 1, later + 1,
                         symbols.own[earlier].text, symbols.own[later].text),
             set ? "did you mean " + *set + "?" : "make all symbols different");
    }
  }
  return symbols;
}

book::Pupils read_pupils(const Node& node) {
  if (node.is_scalar() && parse_number(node.text)) {
    return std::vector<std::string>(read_integer(node, {1, kMaxPupils}));
  }
  if (node.is_scalar() &&
      ((with_plain_commas(node.text).find(',') == std::string::npos && !node.text.ends_with(']')) ||
       file_named(node).exists())) {
    return read_file(node);
  }
  const std::vector<std::string> names = read_texts(node);
  if (names.empty())
    reject(node, "the list of pupils is empty", "give their names, their number or a class list");
  if (names.size() > kMaxPupils) {
    reject(node, "the list is over the limit of " + counted(kMaxPupils, "pupil"), "split it");
  }
  return names;
}

std::vector<book::Note> read_notes(const Node& node) {
  if (is_none(node) || node.type == Node::Type::Empty) return {};
  return read_each(read_words(node), read_enum<book::Note>);
}

std::vector<InputFile> read_files(const Node& node) { return read_each(read_names(node), read_file); }

std::string read_url(const Node& node) {
  constexpr std::size_t kLongestUrl = 200;
  const std::string url = read_text(node);
  const std::string lower = lower_case(url);
  if ((!lower.starts_with("https://") && !lower.starts_with("http://")) || url.ends_with("//") ||
      url.find_first_of(" #\n") != std::string::npos || url.size() > kLongestUrl) {
    reject(node, "this is not an address that a small QR code can open",
           fmt::format(
               "write it like https://example.org/book.html, without spaces or `#`, in at most {} characters",
               kLongestUrl));
  }
  // A QR code does not say how its bytes are to be read, so scanners garble all but ASCII.
  std::string encoded;
  for (const unsigned char byte : url)
    encoded += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  return encoded;
}

}  // namespace gridpress::config
