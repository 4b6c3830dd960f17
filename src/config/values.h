#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/names.h"
#include "base/range.h"
#include "book/design.h"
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

/// Reports each key of a map that is not among `known`, with the nearest that is.
void check_keys(const Node& map, std::span<const std::string> known, Diagnostics& diagnostics);

std::string read_text(const Node& node);
std::optional<bool> parse_boolean(std::string_view text);
std::optional<double> parse_number(std::string_view text);

/// true, yes, on; false, no, off.
bool read_boolean(const Node& node);
/// "100", "010", "3.0" and "10,000" are whole numbers.
int read_integer(const Node& node, Range<int> allowed);
/// With a decimal point or comma.
double read_number(const Node& node, Range<double> allowed);
/// In points, from "15mm", "1,5 cm", "0.5 in" or "12pt".
double read_length(const Node& node);
/// A scalar with the place of `node`, for a part of its text.
Node with_text(const Node& node, std::string_view text);
/// The items of a list, or a lone scalar as the only item.
std::vector<Node> read_list(const Node& node);
/// The same, but a lone scalar is split at its commas: "easy, medium".
std::vector<Node> read_words(const Node& node);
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

const Variant* read_variant(const Node& node);

/// The file that the node names, which need not exist.
InputFile file_named(const Node& node);
/// The same, but it must exist.
InputFile read_file(const Node& node);
/// A PNG or JPEG file.
std::shared_ptr<const draw::Image> read_image(const Node& node);
/// The names of the YAML files in a folder that ships with the program.
std::vector<std::string> bundled_names(const std::string& folder);
/// One of those by name, or else the user's own file.
InputFile find_bundled_or_own(const Node& node, const std::string& folder);

/// A name such as "US Letter", or a size such as "8.5 x 11 in".
book::Paper read_paper(const Node& node);
std::vector<std::string> paper_names();
/// The two sides of "6x9", "6 × 9" or "6 by 9"; nothing for other text.
std::optional<std::pair<std::string, std::string>> split_product(std::string_view text);
/// One, two (vertical, horizontal) or four lengths (top, outer, bottom, inner), or a map of those four.
book::Margins read_margins(const Node& node);
/// A number of grids, or columns × rows.
book::Slots read_slots(const Node& node);

}  // namespace gridpress::config
