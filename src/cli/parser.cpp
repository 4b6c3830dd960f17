#include "cli/parser.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/strings.h"
#include "cli/terminal.h"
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
bool is_further_file(const std::string& word) { return !word.starts_with('-') && !names_config(word); }

/// Rewrites each flag as `--name value`. That lets a switch be typed as `--hints`, `--hints no` or
/// `--no-hints` without swallowing the file after it, and `_` stand for `-`.
std::vector<std::string> spelt_out(const Command& command, const std::vector<Flag>& flags,
                                   const std::vector<std::string>& words) {
  const auto find = [&](std::string_view name) {
    const auto flag =
        std::ranges::find_if(flags, [&](const Flag& known) { return config::plain_key(known.name) == name; });
    return flag == flags.end() ? nullptr : &*flag;
  };
  std::vector<std::string> result;
  auto word = words.begin();
  for (; word != words.end() && *word != "--"; ++word) {
    if (!word->starts_with("--")) {
      result.push_back(*word);
      continue;
    }
    const std::size_t equals = word->find('=');
    const std::string typed = word->substr(0, equals);
    const std::string name = config::plain_key(typed.substr(2));
    const Flag* negated = name.starts_with("no_") ? find(name.substr(3)) : nullptr;
    if (negated != nullptr && negated->value.empty() && equals == std::string::npos) {
      result.insert(result.end(), {"--" + negated->name, "false"});
      continue;
    }
    const Flag* flag = find(name);
    if (flag == nullptr) {
      std::vector<std::string> names;
      for (const Flag& known : flags) names.push_back("--" + known.name);
      const auto nearest = nearest_word(typed, names);
      misuse(command, "unknown flag " + typed, nearest ? "did you mean " + *nearest + "?" : "");
    }
    const bool has_next = word + 1 != words.end();
    result.push_back("--" + flag->name);
    if (equals != std::string::npos) {
      result.push_back(word->substr(equals + 1));
    } else if (flag->value.empty()) {
      result.push_back(has_next && config::parse_boolean(word[1]) ? *++word : "true");
    } else if (has_next && !word[1].starts_with("--")) {
      result.push_back(*++word);
      while (flag->value == kSeveralFiles && word + 1 != words.end() && is_further_file(word[1]))
        result.insert(result.end(), {"--" + flag->name, *++word});
    } else {
      misuse(command, typed + " needs a value", fmt::format("write {} {}", typed, flag->value));
    }
  }
  result.insert(result.end(), word, words.end());
  return result;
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

bool names_config(const std::string& word) { return word.ends_with(".yaml") || word.ends_with(".yml"); }

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  const std::vector<Flag> flags = flags_of(command);

  CLI::App app;
  app.set_help_flag();
  Arguments arguments;
  app.add_option("operands")
      ->expected(0, CLI::detail::expected_max_vector_size)
      ->take_all()
      ->allow_extra_args();
  for (const Flag& flag : flags) {
    app.add_option("--" + flag.name + (flag.letter != 0 ? std::string{',', '-', flag.letter} : ""))
        ->take_all();
  }
  try {
    std::vector<std::string> reversed = spelt_out(command, flags, words);
    std::ranges::reverse(reversed);
    app.parse(reversed);
  } catch (const CLI::ParseError& error) {
    misuse(command, error.what());
  }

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
