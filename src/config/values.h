#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "base/range.h"
#include "config/tree.h"
#include "grid/variant.h"

// Readers for values as people type them. Each throws Error (BadInput) with the node's place and a
// cure; `attempt` collects that, so that one bad value does not hide the next.
namespace gridpress::config {

[[noreturn]] void reject(const Node& node, std::string cause, std::string cure);

/// Runs `read`, and reports whether it went without an Error.
template <class Read>
bool attempt(Diagnostics& diagnostics, Read read) {
  try {
    read();
    return true;
  } catch (const Error& error) {
    diagnostics.add(error);
    return false;
  }
}

/// Reads every item, and throws the problems of all of them together.
template <class Read>
auto read_each(const std::vector<Node>& items, Read read) {
  Diagnostics diagnostics;
  std::vector<decltype(read(items.front()))> values;
  for (const Node& item : items) attempt(diagnostics, [&] { values.push_back(read(item)); });
  diagnostics.throw_if_errors(Failure::BadInput);
  return values;
}

/// Reports each key of a map that is not among `known`, with the nearest that is.
void check_keys(const Node& map, std::span<const std::string> known, Diagnostics& diagnostics);

/// The default spelt out, which lets a flag or a section undo what the file says.
bool is_none(const Node& node);

std::string read_text(const Node& node);
std::optional<bool> parse_boolean(std::string_view text);
std::optional<double> parse_number(std::string_view text);

/// true, yes, on; false, no, off.
bool read_boolean(const Node& node);
/// "100", "010", "3.0" and "10,000" are whole numbers.
int read_integer(const Node& node, Range<int> allowed);
/// With a decimal point or comma.
double read_number(const Node& node, Range<double> allowed);
/// A scalar with the place of `node`, for a part of its text.
Node with_text(const Node& node, std::string_view text);
/// The items of a list, or a lone scalar as the only item.
std::vector<Node> read_list(const Node& node);
/// An Arabic keyboard has a comma of its own.
std::string with_plain_commas(const std::string& text);
/// As read_list, but a lone scalar is split at its commas: "easy, medium", or "[easy, medium]" from a flag.
std::vector<Node> read_words(const Node& node);
std::vector<std::string> read_texts(const Node& node);
/// The index of the word, whatever its letter case; `-`, `_` and a space are alike.
std::size_t read_choice(const Node& node, std::span<const std::string> choices);

template <class Enum>
std::vector<std::string> choices_of() {
  return {kNames<Enum>.begin(), kNames<Enum>.end()};
}

template <class Enum>
Enum read_enum(const Node& node) {
  return static_cast<Enum>(read_choice(node, choices_of<Enum>()));
}

/// Some of the values, in the enum's order; none for `none`.
template <class Enum>
std::vector<Enum> read_subset(const Node& node) {
  if (is_none(node)) return {};
  const std::vector<Enum> named = read_each(read_words(node), read_enum<Enum>);
  const std::set<Enum> distinct(named.begin(), named.end());
  return {distinct.begin(), distinct.end()};
}

const Variant* read_variant(const Node& node);

}  // namespace gridpress::config
