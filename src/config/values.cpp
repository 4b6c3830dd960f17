#include "config/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/decimals.h"
#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "rules/variants.h"

namespace gridpress::config {
namespace {

/// What to call the node in a message: its own key, or that of the list it stands in.
std::string subject(const Node& node) { return '`' + (node.key.empty() ? node.place.key : node.key) + '`'; }

/// "10,000", "10.000" and "10 000" without their separators; any other text as it is.
std::string ungrouped(const std::string& text) {
  const std::size_t first = text.find_first_of(",. _'");
  if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0) return text;
  std::string digits = text.substr(0, first);
  for (std::size_t at = first; at < text.size(); at += 4) {
    if (text[at] != text[first]) return text;
    digits += text.substr(at + 1, 3);
  }
  return digits;
}

}  // namespace

void reject(const Node& node, std::string cause, std::string cure) {
  throw Error(Failure::BadInput, node.place, std::move(cause), std::move(cure));
}

void check_keys(const Node& map, std::span<const std::string> known, Diagnostics& diagnostics) {
  for (const Node& entry : map.children) {
    const std::string name = plain_key(entry.key);
    if (std::ranges::any_of(known, [&](const std::string& key) { return plain_key(key) == name; })) continue;
    diagnostics.error(entry.place, fmt::format("unknown key `{}`", entry.key), suggestion(name, known));
  }
}

bool is_none(const Node& node) { return node.is_scalar() && plain_key(node.text) == "none"; }

std::string read_text(const Node& node) {
  if (node.is_scalar()) return composed(trim(node.text));
  if (node.type != Node::Type::Empty) {
    reject(node, subject(node) + " takes a single value",
           "write one value, in quotes if it holds brackets or a colon");
  }
  const bool commented = node.place.text.find('#') != std::string::npos;
  reject(node, subject(node) + " has no value",
         commented ? "`#` starts a comment: put a value that begins with it in quotes"
                   : "give it one, or remove the line");
}

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = plain_key(text);
  if (word == "true" || word == "yes" || word == "on" || word == "y" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "n" || word == "0") return false;
  return std::nullopt;
}

std::optional<double> parse_number(std::string_view text) {
  std::string digits = replaced(ascii_digits(trim(text)), "٫", ".");
  std::ranges::replace(digits, ',', '.');
  std::string_view rest = digits;
  const std::optional<double> number = take_decimal(rest, Notation::Fixed);
  return rest.empty() ? number : std::nullopt;
}

bool read_boolean(const Node& node) {
  const std::string text = read_text(node);
  const auto value = parse_boolean(text);
  if (!value) reject(node, fmt::format("{} cannot be `{}`", subject(node), text), "use true or false");
  return *value;
}

int read_integer(const Node& node, Range<int> allowed) {
  const std::string text = read_text(node);
  const auto number = parse_number(ungrouped(text));
  if (!number || *number != std::floor(*number) || *number < allowed.low || *number > allowed.high) {
    reject(node, fmt::format("{} cannot be `{}`", subject(node), text),
           fmt::format("use a whole number from {} to {}", allowed.low, allowed.high));
  }
  return static_cast<int>(*number);
}

double read_number(const Node& node, Range<double> allowed) {
  const std::string text = read_text(node);
  const auto number = parse_number(text);
  if (!number || !allowed.contains(*number)) {
    reject(node, fmt::format("{} cannot be `{}`", subject(node), text),
           fmt::format("use a number from {} to {}", allowed.low, allowed.high));
  }
  return *number;
}

Node with_text(const Node& node, std::string_view text) {
  return {Node::Type::Scalar, node.place, node.origin, node.key, std::string(trim(text))};
}

std::vector<Node> read_list(const Node& node) { return node.is_list() ? node.children : std::vector{node}; }

std::string with_plain_commas(const std::string& text) { return replaced(text, "،", ","); }

std::vector<Node> read_words(const Node& node) {
  if (!node.is_scalar()) return read_list(node);
  constexpr std::size_t kMostWords = 5000;
  const std::string typed = with_plain_commas(node.text);
  std::string_view text = trim(typed);
  if (text.starts_with('[') && text.ends_with(']')) {
    text = trim(text.substr(1, text.size() - 2));
    if (text.empty()) return {};
  }
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() > kMostWords) reject(node, subject(node) + " has too many entries", "shorten it");
  std::vector<Node> words;
  for (const std::string_view word : parts) words.push_back(with_text(node, word));
  return words;
}

std::vector<std::string> read_texts(const Node& node) {
  std::vector<std::string> texts;
  for (const Node& word : read_words(node)) texts.push_back(read_text(word));
  return texts;
}

std::size_t read_choice(const Node& node, std::span<const std::string> choices) {
  const std::string text = read_text(node);
  const auto letters = [](std::string_view word) {
    std::string plain = plain_key(word);
    std::erase(plain, '_');
    return plain;
  };
  const std::string typed = letters(text);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (typed == letters(choices[i])) return i;
  }
  reject(node, fmt::format("{} cannot be `{}`", subject(node), text), suggestion(text, choices));
}

const Variant* read_variant(const Node& node) {
  const std::string text = read_text(node);
  const auto [variant, reason, cure] = rules::look_up_variant(text);
  if (variant != nullptr) return variant;
  reject(node, fmt::format("{} cannot be `{}`{}{}", subject(node), text, reason.empty() ? "" : ": ", reason),
         cure);
}

}  // namespace gridpress::config
