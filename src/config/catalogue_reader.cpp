#include "config/catalogue_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "base/file_name.h"
#include "base/strings.h"
#include "config/named_files.h"
#include "config/values.h"
#include "platform/resources.h"

namespace gridpress::config {
namespace {

constexpr const char* kLanguageFolder = "templates/languages";

void collect_texts(const Node& map, const std::string& prefix, text::Catalogue::Entries& entries,
                   Diagnostics& diagnostics) {
  for (const Node& entry : map.children) {
    const std::string key = prefix + entry.key;
    if (entry.is_map()) {
      collect_texts(entry, key + '.', entries, diagnostics);
    } else {
      // Unlike other values these keep their outer spaces, which joints such as ", " need.
      attempt(diagnostics, [&] { entries[key] = entry.is_scalar() ? entry.text : read_text(entry); });
    }
  }
}

text::Catalogue::Entries read_entries(const InputFile& file, Diagnostics& diagnostics) {
  text::Catalogue::Entries entries;
  collect_texts(load_tree(file, diagnostics), "", entries, diagnostics);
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
  text::Catalogue::Entries entries = read_entries(file, diagnostics);

  std::set<std::string> given;
  for (const auto& entry : entries) given.insert(message_key(entry.first));
  std::set<std::string> missing;
  for (const auto& [key, english] : bundled_catalogue("en")->entries()) {
    if (given.contains(message_key(key)) || (key.starts_with("language.") && key != "language.code"))
      continue;
    // A book reads better without this sentence than with it in English.
    if (key == "rules.at_sections") {
      entries.emplace(key, "");
      continue;
    }
    entries.emplace(key, english);
    missing.insert(message_key(key));
  }
  if (!missing.empty()) {
    diagnostics.warning(
        {.file = file.name(), .key = "language"},
        fmt::format("{} left in English, the first being `{}`", counted(std::ssize(missing), "text"),
                    *missing.begin()),
        "copy them from the English texts, which `gridpress language` prints, and translate them");
  }
  return std::make_shared<const text::Catalogue>(std::move(entries), file.name());
}

}  // namespace

std::vector<std::string> bundled_languages() { return bundled_names(kLanguageFolder); }

InputFile catalogue_file(const std::string& code) {
  return resource(fmt::format("{}/{}.yaml", kLanguageFolder, code));
}

std::shared_ptr<const text::Catalogue> bundled_catalogue(const std::string& code) {
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const text::Catalogue>> loaded;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const text::Catalogue>& catalogue = loaded[code];
  if (catalogue) return catalogue;

  Diagnostics diagnostics;
  const InputFile file = catalogue_file(code);
  text::Catalogue::Entries entries = read_entries(file, diagnostics);
  diagnostics.throw_if_errors(Failure::BadInput);
  return catalogue = std::make_shared<const text::Catalogue>(std::move(entries), file.name());
}

std::shared_ptr<const text::Catalogue> read_catalogue(const Node* language, Diagnostics& diagnostics) {
  if (language == nullptr) return bundled_catalogue("en");
  const std::string name = read_text(*language);
  if (name.find_first_of("./") != std::string::npos)
    return read_own_catalogue(read_file(*language), diagnostics);
  // "nl-BE" and "en_US" name the language as well.
  const std::vector<std::string> codes = bundled_languages();
  const std::string code(split(plain_key(name), '_').front());
  if (std::ranges::count(codes, code) > 0) return bundled_catalogue(code);
  reject(*language, fmt::format("gridpress has no language with the code `{}`", name),
         fmt::format("use {0}; or add your own: translate the English texts, which the designer saves and "
                     "`gridpress language > {1}.yaml` prints, and give that file as `language`",
                     listed(codes), safe_file_stem(code)));
}

}  // namespace gridpress::config
