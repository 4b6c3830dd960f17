#include "cli/command.h"

#include "config/values.h"

namespace gridpress::cli {

// Each of these has a file of its own.
Command init_command();
Command solve_command();
Command grade_command();
Command hint_command();
Command shuffle_command();
Command stats_command();

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      init_command(), solve_command(), grade_command(), hint_command(), shuffle_command(), stats_command(),
  };
  return all;
}

std::vector<Flag> common_flags() {
  return {{"threads", "N", "how many threads to use; never changes the result (default: all cores)"},
          {"quiet", "", "show no progress"}};
}

bool Arguments::is_on(std::string_view name) const {
  const config::Node* value = flag(name);
  return value != nullptr && config::read_boolean(*value);
}

}  // namespace gridpress::cli
