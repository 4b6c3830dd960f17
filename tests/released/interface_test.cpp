#include <gmock/gmock.h>

#include <set>
#include <sstream>
#include <string>

#include "released/release.h"

// Every command, flag, key, field, status and file name of the first release is still there. More may come.
namespace gridpress::testing {
namespace {

/// Adds "/path/*/to/leaf type" for each leaf, where * is any item of a list.
void collect_fields(const Json& value, const std::string& path, std::set<std::string>& fields) {
  if (!value.is_structured()) {
    fields.insert(path + ' ' + value.type_name());
    return;
  }
  for (const auto& item : value.items()) {
    collect_fields(item.value(), path + '/' + (value.is_array() ? "*" : item.key()), fields);
  }
}

/// The words of a flag's entry in a command's help: its own line and the indented ones below.
std::set<std::string> help_entry(const std::string& help, const std::string& flag) {
  std::set<std::string> words;
  std::istringstream lines(help);
  for (std::string line; std::getline(lines, line);) {
    if (!words.empty() && !line.starts_with("    ")) break;
    const std::string names = line.substr(0, line.find("  ", 2)) + ' ';
    const bool is_named =
        names.find(' ' + flag + ' ') != names.npos || names.find(' ' + flag + ',') != names.npos;
    if (words.empty() && !(line.starts_with("  -") && is_named)) continue;
    std::erase_if(line, [](char c) { return c == '[' || c == ']' || c == ','; });
    std::istringstream entry(line);
    for (std::string word; entry >> word;) words.insert(word);
  }
  return words;
}

TEST(ReleasedInterface, HelpListsEveryFlagWithItsChoices) {
  const Release release;
  const Json commands = release.json("interface/flags.json");
  for (const auto& command : commands.items()) {
    const Outcome help = release.run("gridpress " + command.key() + " --help");
    EXPECT_EQ(help.status, 0) << help.err;
    for (const auto& flag : command.value().items()) {
      SCOPED_TRACE(command.key() + ' ' + flag.key());
      const std::set<std::string> words = help_entry(help.out, flag.key());
      EXPECT_FALSE(words.empty()) << "the flag is gone";
      for (const std::string choice : flag.value())
        EXPECT_TRUE(words.contains(choice)) << choice << " is gone";
    }
  }
}

TEST(ReleasedInterface, TheSchemaHasEveryKey) {
  const Release release;
  const Json keys = release.json("interface/config-keys.json");
  const Json schema = Json::parse(release.run("gridpress schema").out);
  const Json& section = schema.at("definitions").at("section");
  for (const std::string key : keys.at("book")) EXPECT_TRUE(schema.at("properties").contains(key)) << key;
  for (const std::string key : keys.at("section")) EXPECT_TRUE(section.at("properties").contains(key)) << key;
}

TEST(ReleasedInterface, EveryCommandLineGivesItsStatusFilesAndFields) {
  const Json runs = Release().json("interface/runs.json");
  for (const Json& run : runs) {
    const std::string command = run.at("command");
    SCOPED_TRACE(command);
    const Release release;
    const Outcome outcome = release.run(command);
    EXPECT_EQ(outcome.status, run.at("status").get<int>()) << outcome.err;
    for (const std::string file : run.value("files", Json::array())) {
      EXPECT_TRUE(release.has(file)) << file << " was not written";
    }
    if (!run.contains("fields")) continue;
    std::set<std::string> fields;
    for (const Json& value : json_lines(outcome.out)) collect_fields(value, "", fields);
    for (const std::string field : run.at("fields"))
      EXPECT_TRUE(fields.contains(field)) << field << " is gone";
  }
}

TEST(ReleasedInterface, ATemplateTakesEveryLookMarkPlaceholderAndColour) {
  const Release release;
  std::istringstream lines(release.read("interface/template-words.txt"));
  for (std::string line; std::getline(lines, line);) {
    release.write("mine.yaml", line);
    const Outcome outcome = release.run("gridpress check --size 4 --count 1 --seed 1 --template mine.yaml");
    EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.err;
  }
}

}  // namespace
}  // namespace gridpress::testing
