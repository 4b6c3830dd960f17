#include "cli/command.h"

#include "config/values.h"

namespace gridpress::cli {

// Each of these has a file of its own.
Command build_command();
Command export_command();
Command generate_command();
Command solve_command();
Command grade_command();
Command hint_command();
Command check_command();
Command init_command();
Command shuffle_command();
Command stats_command();
Command schema_command();
Command completion_command();
Command manual_command();
Command language_command();
Command serve_command();

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      build_command(), generate_command(), solve_command(),  grade_command(),      hint_command(),
      check_command(), export_command(),   init_command(),   shuffle_command(),    stats_command(),
      serve_command(), language_command(), schema_command(), completion_command(), manual_command(),
  };
  return all;
}

std::vector<Flag> common_flags() {
  return {{"threads", "N", "how many threads to use; never changes the result (default: all cores)"},
          {"quiet", "", "show no progress"}};
}

std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> flags = command.flags;
  for (Flag& flag : common_flags()) flags.push_back(std::move(flag));
  return flags;
}

bool Arguments::is_on(std::string_view name) const {
  const config::Node* value = flag(name);
  return value != nullptr && config::read_boolean(*value);
}

}  // namespace gridpress::cli
