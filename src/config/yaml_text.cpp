#include "config/yaml_text.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/strings.h"

namespace gridpress::config {
namespace {

/// Each repair costs a parse, and a file with more slips than this is probably no config at all.
constexpr int kMostRepairs = 20;
constexpr std::size_t kLongestQuote = 500;
constexpr std::string_view kKeyLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-";

std::string in_quotes(const std::string& value) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << value;
  return emitter.c_str();
}

}  // namespace

YamlText::YamlText(const InputFile& file, Diagnostics& diagnostics) : name_(file.name()) {
  const std::string text = read_text_file(file);
  for (const std::string_view line : split(text, '\n')) typed_.emplace_back(line);
  if (typed_.size() > 1 && typed_.back().empty()) typed_.pop_back();
  mended_ = typed_;
  for (int line = 0; line < std::ssize(typed_) && repairs_ < kMostRepairs; ++line)
    mend_layout(line, diagnostics);
}

std::string YamlText::joined() const {
  std::string text;
  for (const std::string& line : mended_) text += line + '\n';
  return text;
}

Place YamlText::place(int line) const {
  line = std::clamp(line, 0, static_cast<int>(typed_.size()) - 1);
  return {name_, line + 1, typed_[line].substr(0, kLongestQuote)};
}

bool YamlText::hash_follows(int line, std::size_t column) const {
  if (line >= std::ssize(mended_) || column + 2 >= mended_[line].size()) return false;
  const std::string_view rest = std::string_view(mended_[line]).substr(column);
  return rest.starts_with(" #") && rest[2] >= '0' && rest[2] <= '9';
}

void YamlText::mend_layout(int line, Diagnostics& diagnostics) {
  std::string& text = mended_[line];
  if (text.starts_with('\t')) {
    const std::size_t indent = std::min(text.find_first_not_of("\t "), text.size());
    if (indent < text.size() && text[indent] != '#') {
      diagnostics.error(place(line), "this line is indented with a tab", "indent it with spaces");
      ++repairs_;
    }
    text.replace(0, indent, 2 * indent, ' ');
    return;
  }
  // A top-level `size:6` or `size = 6`.
  const std::size_t key_end = text.find_first_not_of(kKeyLetters);
  if (key_end == 0 || key_end == std::string::npos || text[0] == '-') return;
  const std::string_view rest = trim(std::string_view(text).substr(key_end));
  const bool cramped = rest.size() > 1 && rest[0] == ':' && rest[1] != ' ' && rest[1] != '\t';
  if (!cramped && !rest.starts_with('=')) return;
  text = fmt::format("{}: {}", text.substr(0, key_end), trim(rest.substr(1)));
  diagnostics.error(place(line), "a key needs a colon and a space after it", "write " + text);
  ++repairs_;
}

bool YamlText::quote_value(int line, Diagnostics& diagnostics) {
  std::string& text = mended_[line];
  const std::size_t start = text.find_first_not_of(" -");
  const std::size_t colon = text.find_first_not_of(kKeyLetters, start);
  if (colon == std::string::npos || colon == start || text.compare(colon, 2, ": ") != 0) return false;
  const std::string key = text.substr(start, colon - start);
  const std::string value(trim(std::string_view(text).substr(colon + 2)));
  if (value.empty()) return false;

  const bool has_colon = value.find(": ") != std::string::npos || value.ends_with(':');
  const bool starts_oddly = std::string_view("*!%@`,").find(value[0]) != std::string::npos;
  const std::size_t opener = std::string_view("\"'[{").find(value[0]);
  const std::size_t closer = opener == std::string::npos ? opener : value.rfind("\"']}"[opener]);
  const bool trails = closer != std::string::npos && closer > 0 && closer + 1 < value.size() &&
                      !trim(std::string_view(value).substr(closer + 1)).starts_with('#');
  if (opener != std::string::npos ? !trails : !has_colon && !starts_oddly) return false;

  diagnostics.error(
      place(line),
      fmt::format("YAML reads the `{}` in this value as syntax", starts_oddly || trails ? value[0] : ':'),
      fmt::format("put the {} in quotes: {}: {}", key, key, in_quotes(value)));
  text.replace(colon + 2, std::string::npos, in_quotes(value));
  return true;
}

bool YamlText::mend(int line, const std::string& complaint, Diagnostics& diagnostics) {
  line = place(line).line - 1;
  if (++repairs_ <= kMostRepairs && quote_value(line, diagnostics)) return true;
  diagnostics.error(place(line), "this is not valid YAML: " + complaint,
                    complaint.find("escape") != std::string::npos
                        ? "put text with a backslash in single quotes"
                        : "check the indentation, quotes and brackets here and on the line before");
  return false;
}

}  // namespace gridpress::config
