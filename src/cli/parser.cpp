#include "cli/parser.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "cli/terminal.h"
#include "config/tree.h"
#include "config/values.h"
#include "platform/process.h"

namespace gridpress::cli {
namespace {

constexpr int kMostThreads = 1024;

[[noreturn]] void misuse(const Command& command, std::string cause, const std::string& cure = {}) {
  throw Error(Failure::BadInput, {"gridpress " + command.name}, std::move(cause),
              cure.empty() ? fmt::format("see `gridpress {} --help`", command.name) : cure);
}

/// `--exclude *.jsonl` takes every file that the shell names, up to the next flag or the config.
bool is_further_file(const std::string& word) {
  return !word.starts_with('-') && !config::is_yaml_name(word);
}

/// Rewrites the spellings that CLI11 has no rule for, or would read otherwise.
void respell(const Command& command, const std::vector<Flag>& flags, std::vector<std::string>& words) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const auto lettered = std::ranges::find(flags, *word, [](const Flag& flag) {
      return std::string{'-', flag.letter};
    });
    if (lettered != flags.end()) *word = "--" + lettered->name;
    if (!word->starts_with("--")) continue;
    const auto equals = std::ranges::find(*word, '=');
    std::replace(word->begin(), equals, '_', '-');
    const auto flag =
        std::ranges::find(flags, lower_case(std::string(word->begin() + 2, equals)), &Flag::name);
    if (flag == flags.end() || word->end() - equals > 1) continue;

    const auto next = word + 1;
    const bool has_next = next != words.end() && !next->starts_with("--");
    if (flag->value.empty() && equals == word->end()) {
      // `--hints no` is `--hints=no`, but `--hints book.yaml` is a switch and an operand.
      if (!has_next || !config::parse_boolean(*next)) continue;
      *word += '=' + *next;
      words.erase(next);
    } else if (!flag->value.empty() && equals != word->end()) {
      // CLI11 would give `--title=` the word after it.
      word->pop_back();
      word = words.insert(next, "");
    } else if (!has_next || flag->value.empty()) {
      misuse(command, *word + " needs a value",
             fmt::format("write --{} {}", flag->name, flag->value.empty() ? "true or false" : flag->value));
    } else if (flag->value == kSeveralFiles && next + 1 != words.end() && is_further_file(next[1])) {
      word = words.insert(next + 1, std::string(*word)) - 1;
    }
  }
}

void declare(CLI::App& app, const Flag& flag) {
  const std::string names = "--" + flag.name + (flag.letter != 0 ? std::string{',', '-', flag.letter} : "");
  CLI::Option* option =
      flag.value.empty() ? app.add_flag(names + ",!--no-" + flag.name) : app.add_option(names);
  option->ignore_case()->take_all();
}

void check_unknown(const Command& command, const std::vector<Flag>& flags, std::vector<std::string> unknown) {
  std::erase(unknown, "--");
  if (unknown.empty()) return;
  const std::string typed = unknown.front().substr(0, unknown.front().find('='));
  std::vector<std::string> names;
  for (const Flag& known : flags) names.push_back("--" + known.name);
  const auto nearest = nearest_word(typed, names);
  misuse(command, "unknown flag " + typed, nearest ? "did you mean " + *nearest + "?" : "");
}

config::Node flag_node(const Flag& flag, const std::vector<std::string>& values) {
  static const auto kCurrentFolder = std::make_shared<const InputFile>(InputFile::on_disk(""));
  const config::Node scalar{config::Node::Type::Scalar,
                            {.file = "--" + flag.name, .key = config::plain_key(flag.name)},
                            kCurrentFolder,
                            flag.name,
                            values.back()};
  if (values.size() == 1 || flag.value != kSeveralFiles) return scalar;
  config::Node list = scalar;
  list.type = config::Node::Type::List;
  for (const std::string& value : values) list.children.push_back(config::with_text(scalar, value));
  return list;
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const std::string& expected = command.operands;
  if (operands.empty() && !expected.empty() && expected[0] != '[') misuse(command, "it needs " + expected);
  const std::size_t most = expected.empty() ? 0 : 1;
  if (operands.size() > most && expected.find("...") == std::string::npos) {
    misuse(command, fmt::format("`{}` is one argument too many", operands[most]));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  const std::vector<Flag> flags = flags_of(command);

  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  Arguments arguments;
  app.add_option("operands")
      ->expected(0, CLI::detail::expected_max_vector_size)
      ->take_all()
      ->allow_extra_args();
  for (const Flag& flag : flags) declare(app, flag);
  respell(command, flags, words);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    misuse(command, error.what());
  }

  check_unknown(command, flags, app.remaining());
  arguments.operands = app.get_option("operands")->results();
  check_operands(command, arguments.operands);
  arguments.flags.type = config::Node::Type::Map;
  for (const Flag& flag : flags) {
    const std::vector<std::string>& values = app.get_option("--" + flag.name)->results();
    if (!values.empty()) arguments.flags.children.push_back(flag_node(flag, values));
  }

  arguments.quiet = arguments.is_on("quiet");
  const config::Node* threads = arguments.flag("threads");
  arguments.work.threads =
      threads != nullptr ? config::read_integer(*threads, {1, kMostThreads}) : core_count();
  if (!arguments.quiet) arguments.work.on_progress = show_progress;
  return arguments;
}

}  // namespace gridpress::cli
