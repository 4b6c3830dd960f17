#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "platform/input_file.h"

namespace gridpress::config {

/// A YAML value that knows where it was written. Scalars stay the text that was typed.
struct Node {
  enum class Type { Empty, Scalar, List, Map };

  Type type = Type::Empty;
  Place place;
  std::shared_ptr<const InputFile> origin;  ///< The paths that it holds are relative to this file.
  std::string key;                          ///< Its key as typed, if it stands in a map.
  std::string text;                         ///< Of a scalar.
  std::vector<Node> children;               ///< Of a list or a map, in the order of the file.

  bool is_scalar() const { return type == Type::Scalar; }
  bool is_list() const { return type == Type::List; }
  bool is_map() const { return type == Type::Map; }

  /// The map's entry for a key in its plain_key form, or null.
  const Node* find(std::string_view name) const;
};

/// Keys ignore letter case, and `-` and a space equal `_`.
std::string plain_key(std::string_view key);

bool is_yaml_name(std::string_view name);

/// Reads a YAML file whose top level is a map. Repeated keys go to `diagnostics`; what cannot be
/// parsed at all, or is beyond the limits, throws Error (BadInput).
Node load_tree(const InputFile& file, Diagnostics& diagnostics);

}  // namespace gridpress::config
