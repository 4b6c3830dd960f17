#include "platform/resources.h"

#include <map>
#include <stdexcept>
#include <utility>

#include "base/strings.h"
#include "platform/wasm/host.h"

namespace gridpress {
namespace {

/// The page loads a large font only when it is asked for, and then sends the request again. So the job must
/// end here, by an exception that no reader takes for a fault in the user's files.
std::string read_resource(const std::string& name) {
  if (std::optional<std::string> bytes = host::read(name)) return std::move(*bytes);
  host::write("missing", name);
  throw std::runtime_error(name + " has not been loaded");
}

}  // namespace

InputFile resource(const std::string& name) { return InputFile::in_memory(name, read_resource(name)); }

std::string_view resource_bytes(const std::string& name) {
  static std::map<std::string, std::string> kept;
  if (!kept.contains(name)) kept.emplace(name, read_resource(name));
  return kept.at(name);
}

std::vector<std::string> list_resources(const std::string& folder) {
  const std::string prefix = folder.ends_with('/') ? folder : folder + '/';
  std::vector<std::string> names;
  for (const std::string_view name : split(resource_bytes("index"), '\n')) {
    if (name.starts_with(prefix)) names.emplace_back(name.substr(prefix.size()));
  }
  return names;
}

}  // namespace gridpress
