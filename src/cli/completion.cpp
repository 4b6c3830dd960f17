#include "cli/completion.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.h"
#include "rules/variants.h"

namespace gridpress::cli {
namespace {

std::string command_names() {
  std::string names;
  for (const Command& command : commands()) names += command.name + ' ';
  return names + "--help --version";
}

/// Help lists only the best-known combinations of variants.
std::vector<std::string> offers_for(const Flag& flag) {
  return flag.name == "variant" ? rules::accepted_variant_names() : flag.choices;
}

/// The arms of a `case "$command $previous"` that sets `offers`. Bash and zsh read it alike.
std::string case_arms() {
  std::string arms;
  for (const Command& command : commands()) {
    std::string names = "--help";
    for (const Flag& flag : flags_of(command)) {
      names += " --" + flag.name;
      if (flag.choices.empty()) continue;
      arms += fmt::format("    '{} --{} '*) offers='{}' ;;\n", command.name, flag.name,
                          fmt::join(offers_for(flag), " "));
    }
    arms += fmt::format("    '{} '*' -'*) offers='{}' ;;\n", command.name, names);
  }
  return arms;
}

std::string bash_script() {
  return fmt::format(R"(_gridpress() {{
  local offers=''
  ((COMP_CWORD == 1)) && offers='{}'
  case "${{COMP_WORDS[1]}} $3 $2" in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$2")
}}
complete -o default -F _gridpress gridpress
)",
                     command_names(), case_arms());
}

std::string zsh_script() {
  return fmt::format(R"(#compdef gridpress
local offers=''
((CURRENT == 2)) && offers='{}'
case "$words[2] $words[CURRENT-1] $words[CURRENT]" in
{}esac
compadd -- ${{=offers}} || _files
)",
                     command_names(), case_arms());
}

std::string fish_script() {
  std::string script =
      fmt::format("complete -c gridpress -n __fish_use_subcommand -f -a '{}'\n", command_names());
  for (const Command& command : commands()) {
    for (const Flag& flag : flags_of(command)) {
      script += fmt::format("complete -c gridpress -n '__fish_seen_subcommand_from {}' -l {}", command.name,
                            flag.name);
      if (!flag.value.empty())
        script += flag.choices.empty() ? " -r" : fmt::format(" -x -a '{}'", fmt::join(offers_for(flag), " "));
      script += '\n';
    }
  }
  return script;
}

}  // namespace

std::string completion_script(Shell shell) {
  if (shell == Shell::Bash) return bash_script();
  return shell == Shell::Zsh ? zsh_script() : fish_script();
}

}  // namespace gridpress::cli
