#include "config/reference.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "config/cover_reader.h"
#include "config/keys.h"
#include "config/values.h"
#include "rules/variants.h"

namespace gridpress::config {
namespace {

using Json = nlohmann::ordered_json;

/// A pattern for any of the words as people type them. JSON Schema has no flag to ignore case.
std::string loose_pattern(const std::vector<std::string>& words, const char* gap = "[-_ ]") {
  std::string pattern;
  for (const std::string& word : words) {
    if (!pattern.empty()) pattern += '|';
    for (const char c : word) {
      if (c == '-' || c == '_') {
        pattern += gap;
      } else {
        pattern += std::isalpha(c) != 0 ? std::string{'[', c, static_cast<char>(std::toupper(c)), ']'}
                                        : std::string{c};
      }
    }
  }
  return "^(" + pattern + ")$";
}

Json of_type(std::initializer_list<const char*> types) { return {{"type", std::vector(types)}}; }

Json any_of(std::initializer_list<Json> forms) { return {{"anyOf", std::vector(forms)}}; }

Json choice_schema(const Key& key) {
  Json values = Json::array();
  for (const std::string& choice : key.choices) {
    values.push_back(parse_number(choice) ? Json(std::stoi(choice)) : Json(choice));
  }
  const Json listed = {{"enum", values}};
  // The list is what editors offer. The second form keeps them from marking other valid spellings.
  if (key.value != Value::Choice) return any_of({listed, of_type({"string", "number", "array", "object"})});
  if (values.front().is_number()) return any_of({listed, of_type({"string"})});
  std::vector<std::string> words = key.choices;
  if (key.fallback == "none" && words.front() != "none") words.push_back(key.fallback);
  if (std::ranges::count(words, "color") > 0) words.emplace_back("colour");
  return any_of({listed, {{"type", "string"}, {"pattern", loose_pattern(words, "[-_ ]?")}}});
}

/// Editors offer every name. The pattern lets any two be joined, and leaves the judging of that to the
/// reader.
Json variant_schema() {
  const std::vector<std::string> names = rules::accepted_variant_names();
  std::vector<std::string> rows = names;
  std::erase_if(rows, [](const std::string& name) { return name.find('+') != std::string::npos; });
  std::string one = loose_pattern(rows, "[-_ ]?");
  one = one.substr(1, one.size() - 2);
  return any_of({{{"enum", names}}, {{"type", "string"}, {"pattern", '^' + one + "( *[+] *" + one + ")?$"}}});
}

/// It offers editors the keys and styles, and leaves the judging of them to the reader.
Json cover_schema() {
  Json map = of_type({"object"});
  for (const std::string& name : cover_keys()) map["properties"][name] = Json::object();
  map["properties"]["style"] =
      choice_schema({.value = Value::Choice, .choices = choices_of<book::CoverStyle>()});
  return any_of({of_type({"boolean", "string"}), {{"enum", {0, 1}}}, map});
}

Json value_schema(const Key& key) {
  if (key.name == "cover") return cover_schema();
  if (key.name == "variant") return variant_schema();
  switch (key.value) {
    case Value::Boolean:
      return any_of({of_type({"boolean", "string", "object"}), {{"enum", {0, 1}}}});
    case Value::Number:
      return {{"type", {"number", "string"}}, {"minimum", 1}};
    case Value::Choice:
    case Value::OpenChoice:
      return choice_schema(key);
    case Value::Choices:
      return any_of({choice_schema(key), {{"type", "array"}, {"items", choice_schema(key)}}});
    case Value::Sections:
      return {{"type", "array"}, {"minItems", 1}, {"items", {{"$ref", "#/definitions/section"}}}};
    default:
      return of_type({"string", "number", "boolean", "array", "object"});
  }
}

Json map_schema(bool is_section) {
  Json schema = {{"type", "object"}, {"additionalProperties", false}};
  for (const Key& key : keys()) {
    if (is_section && key.scope == Scope::Book) continue;
    const Json definition = {{"$ref", "#/definitions/" + key.name}};
    schema["properties"][key.name] = definition;
    schema["patternProperties"][loose_pattern({key.name})] = definition;
  }
  return schema;
}

}  // namespace

std::string json_schema() {
  Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "gridpress book"}};
  schema.update(map_schema(false));
  for (const Key& key : keys()) {
    Json& definition = schema["definitions"][key.name] = value_schema(key);
    definition["description"] = fmt::format("{} (default: {})", key.help, key.fallback);
  }
  schema["definitions"]["section"] = map_schema(true);
  return schema.dump(1) + '\n';
}

std::string key_reference() {
  std::string page =
      "# Keys\n\nEvery key of a [config](config.md). All but `sections` are flags too, with `-` for `_`, and "
      "so is a\n"
      "key of a map: `--cover-style`. Those marked § may also stand in a section. `gridpress manual keys` "
      "writes this page.\n";
  std::string group;
  for (const Key& key : keys()) {
    if (key.group != group) {
      group = key.group;
      page += fmt::format("\n## {}\n\n| Key | Meaning | Values | Default |\n|---|---|---|---|\n", group);
    }
    const std::vector<std::string> values =
        key.value == Value::Boolean ? std::vector<std::string>{"true", "false"} : key.choices;
    page +=
        fmt::format("| `{}`{} | {} | {} | {} |\n", key.name, key.scope == Scope::Book ? "" : " §", key.help,
                    values.empty() ? "" : fmt::format("`{}`", fmt::join(values, "`, `")), key.fallback);
  }
  return page;
}

}  // namespace gridpress::config
