#include "config/named_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/values.h"
#include "platform/resources.h"

namespace gridpress::config {

InputFile file_named(const Node& node) {
  const std::string name(node.is_scalar() ? trim(node.text) : "");
  if (name.empty() && read_text(node).empty()) reject(node, "the file name is empty", "name a file");
  return node.origin->beside(name);
}

InputFile read_file(const Node& node) {
  InputFile file = file_named(node);
  if (!file.exists()) {
    reject(node, fmt::format("there is no file `{}`", file.name()),
           "check its name; a path in a config starts from the config's own folder");
  }
  return file;
}

std::vector<Node> read_names(const Node& node) {
  constexpr std::size_t kMostPieces = 8;
  const auto is_file = [&](const std::string& name) { return node.origin->beside(name).exists(); };
  if (node.is_scalar() && with_plain_commas(node.text).find_first_of(",[") != std::string::npos &&
      is_file(std::string(trim(node.text))))
    return {node};
  const std::vector<Node> words = read_words(node);
  std::vector<Node> names;
  for (std::size_t first = 0; first < words.size(); ++first) {
    names.push_back(words[first]);
    std::string joined = words[first].text;
    for (std::size_t last = first + 1; last < std::min(words.size(), first + kMostPieces); ++last) {
      if (!is_file(joined += ',' + words[last].text)) continue;
      names.back().text = joined;
      first = last;
      break;
    }
  }
  return names;
}

bool has_extension(const std::string& name, std::initializer_list<std::string_view> extensions) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(extensions,
                             [&](std::string_view extension) { return lower.ends_with(extension); });
}

bool is_image_name(const std::string& name) {
  return has_extension(name, {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".bmp"});
}

std::shared_ptr<const draw::Image> read_image(const Node& node) {
  const InputFile file = read_file(node);
  try {
    return draw::load_image(file);
  } catch (const Error& error) {
    const Diagnostic& problem = error.diagnostics().front();
    reject(node, fmt::format("{}: {}", file.name(), problem.cause), problem.cure);
  }
}

std::vector<std::string> bundled_names(const std::string& folder) {
  std::vector<std::string> names;
  for (const std::filesystem::path name : list_resources(folder)) {
    if (name.extension() == ".yaml" && !name.has_parent_path()) names.push_back(name.stem());
  }
  std::ranges::sort(names);
  return names;
}

InputFile find_bundled_or_own(const Node& node, const std::string& folder) {
  if (read_text(node).find_first_of("./") != std::string::npos) return read_file(node);
  const std::vector<std::string> names = bundled_names(folder);
  return resource(fmt::format("{}/{}.yaml", folder, names[read_choice(node, names)]));
}

}  // namespace gridpress::config
