#include "config/reference.h"

#include "cli/command.h"
#include "cli/completion.h"
#include "cli/help.h"
#include "cli/terminal.h"
#include "config/catalogue_reader.h"
#include "config/values.h"

// The commands with which the program describes itself.
namespace gridpress::cli {
namespace {

config::Node first_operand(const Arguments& arguments, const std::string& name) {
  return {.type = config::Node::Type::Scalar,
          .place = {"gridpress"},
          .key = name,
          .text = arguments.operands.front()};
}

int run_schema(const Arguments&) {
  print(config::json_schema());
  return 0;
}

int run_completion(const Arguments& arguments) {
  print(completion_script(config::read_enum<Shell>(first_operand(arguments, "SHELL"))));
  return 0;
}

int run_manual(const Arguments& arguments) {
  const std::vector<std::string> pages{"commands", "keys"};
  const bool wants_keys =
      !arguments.operands.empty() && config::read_choice(first_operand(arguments, "PAGE"), pages) == 1;
  print(wants_keys ? config::key_reference() : man_page());
  return 0;
}

int run_language(const Arguments& arguments) {
  const std::vector<std::string> codes = config::bundled_languages();
  const std::string code =
      arguments.operands.empty() ? "en" : codes[config::read_choice(first_operand(arguments, "CODE"), codes)];
  print(config::catalogue_file(code).read());
  return 0;
}

}  // namespace

Command language_command() {
  return {.name = "language",
          .summary = "Print a language's texts, to translate or reword.",
          .operands = "[CODE]",
          .examples = {{"language > sv.yaml",
                        "Saves the English ones. Translate them, and build with --language sv.yaml."}},
          .run = run_language};
}

Command schema_command() {
  return {.name = "schema",
          .summary = "Print the JSON Schema of a config, for editors.",
          .examples = {{"schema > book.schema.json", "Saves it."}},
          .run = run_schema};
}

Command completion_command() {
  return {.name = "completion",
          .summary = "Print the completion script for bash, zsh or fish.",
          .operands = "SHELL",
          .examples = {{"completion bash >> ~/.bash_completion", "Completes commands, flags and values."}},
          .run = run_completion};
}

Command manual_command() {
  return {.name = "manual",
          .summary = "Print the man page, or with `keys` the table of keys in Markdown.",
          .operands = "[PAGE]",
          .examples = {{"manual | man -l -", "Shows the man page without installing it."}},
          .run = run_manual};
}

}  // namespace gridpress::cli
