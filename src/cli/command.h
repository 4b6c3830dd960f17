#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "config/tree.h"
#include "platform/work.h"

// Commands as data: the parser, --help, the man page and shell completion all read these.
namespace gridpress::cli {

/// The placeholder of a flag whose values add up. Of any other flag, the last value counts.
inline constexpr const char* kSeveralFiles = "FILE...";

struct Flag {
  std::string name;   ///< Without the dashes: "solutions-layout".
  std::string value;  ///< Its placeholder in help, such as "N"; empty for a switch.
  std::string help;
  std::vector<std::string> choices;  ///< For help and completion; the command does the checking.
  std::string group = "Options";
  char letter = 0;  ///< The short form, if any.
};

struct Arguments {
  std::vector<std::string> operands;
  /// A map with an entry for each flag given, so that config/values.h reads flags and files alike.
  /// A switch holds "true" or "false"; several files make a list.
  config::Node flags;
  Work work;
  bool quiet = false;

  /// The flag with this name, or null.
  const config::Node* flag(std::string_view name) const { return flags.find(config::plain_key(name)); }
  bool is_on(std::string_view name) const;
};

struct Example {
  std::string line;  ///< What follows "gridpress ".
  std::string remark;
};

struct Command {
  std::string name;
  std::string summary;
  std::string operands;  ///< "", "[FILE]", "BOOK.yaml" or "[FILE...]": optional in brackets, many with dots.
  std::vector<Flag> flags;  ///< Besides common_flags().
  std::vector<Example> examples;
  /// Returns the exit status, or throws Error.
  int (*run)(const Arguments&) = nullptr;
};

/// --threads and --quiet.
std::vector<Flag> common_flags();
/// Its own and the common ones.
std::vector<Flag> flags_of(const Command& command);

const std::vector<Command>& commands();

}  // namespace gridpress::cli
