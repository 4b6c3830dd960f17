#include "cli/program.h"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "base/strings.h"
#include "base/version.h"
#include "cli/help.h"
#include "cli/parser.h"
#include "cli/terminal.h"
#include "config/tree.h"
#include "platform/process.h"

namespace gridpress::cli {
namespace {

const Command& command_named(const std::string& name) {
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  throw Error(
      Failure::BadInput, {"gridpress"}, fmt::format("unknown command `{}`", name),
      config::is_yaml_name(name) ? "did you mean `gridpress build " + name + "`?" : suggestion(name, names));
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

int dispatch(const std::vector<std::string>& words) {
  if (words.empty()) {
    say(trim(program_help()));
    return static_cast<int>(Failure::BadInput);
  }
  const std::vector<std::string> rest(words.begin() + 1, words.end());
  if (words[0] == "--version" || words[0] == "-V") {
    print(fmt::format("gridpress {}\n", version()));
  } else if (asks_for_help(words[0]) || words[0] == "help") {
    print(rest.empty() ? program_help() : command_help(command_named(rest[0])));
  } else if (std::ranges::any_of(rest, asks_for_help)) {
    print(command_help(command_named(words[0])));
  } else {
    const Command& command = command_named(words[0]);
    return command.run(parse_arguments(command, rest));
  }
  return 0;
}

}  // namespace

int run(const std::vector<std::string>& words) {
  survive_failed_writes();
  try {
    const int status = dispatch(words);
    clear_progress();
    flush_output();
    return status;
  } catch (const ClosedPipe&) {
    clear_progress();
    return 0;
  } catch (const Error& error) {
    report(error.diagnostics());
    return static_cast<int>(error.failure());
  } catch (const std::bad_alloc&) {
    report({{"gridpress"}, "out of memory", "ask for fewer puzzles or smaller images"});
  } catch (const std::exception& error) {
    report({{"gridpress"}, error.what(), "this is a fault in gridpress; please report it with your command"});
  }
  return static_cast<int>(Failure::Unmet);
}

}  // namespace gridpress::cli
