#include <fmt/format.h>

#include "app/book/starter.h"
#include "cli/command.h"
#include "cli/terminal.h"

namespace gridpress::cli {
namespace {

int run_init(const Arguments& arguments) {
  const std::string path = app::write_starter(arguments.operands.empty() ? "" : arguments.operands[0]);
  print(fmt::format("Wrote {0}. Edit it, then run: gridpress build {0}\n", path));
  return 0;
}

}  // namespace

Command init_command() {
  return {.name = "init",
          .summary = "Write a short starter config. Never overwrites.",
          .operands = "[NAME]",
          .examples = {{"init holiday", "Writes holiday.yaml."}},
          .run = run_init};
}

}  // namespace gridpress::cli
