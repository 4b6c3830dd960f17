#include "config/catalogue_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "base/resources.h"
#include "base/strings.h"
#include "config/values.h"

namespace gridpress::config {
namespace {

constexpr const char* kLanguageFolder = "templates/languages";

using Leaves = std::map<std::string, const Node*, std::less<>>;

void collect_leaves(const Node& map, const std::string& prefix, Leaves& leaves) {
  for (const Node& entry : map.children) {
    if (entry.is_map()) {
      collect_leaves(entry, prefix + entry.key + '.', leaves);
    } else {
      leaves[prefix + entry.key] = &entry;
    }
  }
}

text::Catalogue::Entries entries_of(const Leaves& leaves, Diagnostics& diagnostics) {
  text::Catalogue::Entries entries;
  for (const auto& leaf : leaves) {
    // Unlike other values these keep their outer spaces, which joints such as ", " need.
    attempt(diagnostics, [&] {
      entries[leaf.first] = leaf.second->is_scalar() ? leaf.second->text : read_text(*leaf.second);
    });
  }
  return entries;
}

/// The key of a message: all of its plural forms count as one.
std::string message_key(const std::string& key) {
  for (const std::string_view form : {".zero", ".one", ".two", ".few", ".many", ".other"}) {
    if (key.ends_with(form)) return key.substr(0, key.size() - form.size());
  }
  return key;
}

std::shared_ptr<const text::Catalogue> read_own_catalogue(const InputFile& file, Diagnostics& diagnostics) {
  const Node root = load_tree(file, diagnostics);
  Leaves leaves;
  collect_leaves(root, "", leaves);
  text::Catalogue::Entries entries = entries_of(leaves, diagnostics);

  std::set<std::string> given;
  for (const auto& entry : entries) given.insert(message_key(entry.first));
  std::set<std::string> missing;
  for (const auto& [key, english] : bundled_catalogue("en")->entries()) {
    if (given.contains(message_key(key)) || (key.starts_with("language.") && key != "language.code"))
      continue;
    entries.emplace(key, english);
    missing.insert(message_key(key));
  }
  if (!missing.empty()) {
    diagnostics.warning({.file = file.name(), .key = "language"},
                        fmt::format("{} left in English, the first being `{}`",
                                    counted(std::ssize(missing), "text"), *missing.begin()),
                        "copy them from en.yaml and translate them");
  }
  return std::make_shared<const text::Catalogue>(std::move(entries), file.name());
}

}  // namespace

std::vector<std::string> bundled_languages() {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(resource_path(kLanguageFolder), error))
    names.push_back(entry.path().stem());
  std::ranges::sort(names);
  return names;
}

std::shared_ptr<const text::Catalogue> bundled_catalogue(const std::string& code) {
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const text::Catalogue>> loaded;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const text::Catalogue>& catalogue = loaded[code];
  if (catalogue) return catalogue;

  Diagnostics diagnostics;
  text::Catalogue::Entries entries;
  for (const auto& part : std::filesystem::directory_iterator(resource_path(kLanguageFolder) / code)) {
    const Node root = load_tree(InputFile::on_disk(part), diagnostics);
    Leaves leaves;
    collect_leaves(root, "", leaves);
    entries.merge(entries_of(leaves, diagnostics));
  }
  diagnostics.throw_if_errors(Failure::BadInput);
  return catalogue = std::make_shared<const text::Catalogue>(std::move(entries), code + ".yaml");
}

std::shared_ptr<const text::Catalogue> read_catalogue(const Node* language, Diagnostics& diagnostics) {
  if (language == nullptr) return bundled_catalogue("en");
  const std::string name = read_text(*language);
  if (name.find_first_of("./") != std::string::npos)
    return read_own_catalogue(read_file(*language), diagnostics);
  // "nl-BE" and "en_US" name the language as well.
  const std::vector<std::string> codes = bundled_languages();
  return bundled_catalogue(
      codes[read_choice(with_text(*language, split(plain_key(name), '_').front()), codes)]);
}

}  // namespace gridpress::config
