#include "platform/resources.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <map>
#include <mutex>

#include "base/diagnostic.h"
#include "platform/process.h"

namespace gridpress {
namespace {

/// Beside the program in a build tree, or beside its bin/ once installed.
std::filesystem::path find_resources() {
  const std::filesystem::path program = program_folder();
  for (const auto& prefix : {program, program.parent_path()}) {
    if (exists(prefix / "share/gridpress/templates")) return prefix / "share/gridpress";
  }
  throw Error(Failure::Unmet, {program.string()}, "the fonts and templates are not beside the program",
              "install it with `cmake --install build` or the .deb, instead of copying it");
}

std::filesystem::path resource_path(const std::string& name) {
  static const std::filesystem::path root = find_resources();
  return root / name;
}

std::string_view map_file(const std::filesystem::path& path) {
  const auto fail = [&](int code) {
    throw Error(Failure::BadInput, {path.string()}, "cannot read: " + system_reason(code),
                "install gridpress again");
  };
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) fail(errno);
  const auto size = static_cast<std::size_t>(lseek(file, 0, SEEK_END));
  const void* bytes = size == 0 ? "" : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  const int map_error = errno;
  close(file);
  if (bytes == MAP_FAILED) fail(map_error);
  return {static_cast<const char*>(bytes), size};
}

}  // namespace

InputFile resource(const std::string& name) { return InputFile::on_disk(resource_path(name)); }

std::string_view resource_bytes(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, std::string_view> mapped;
  const std::scoped_lock lock(mutex);
  if (!mapped.contains(name)) mapped.emplace(name, map_file(resource_path(name)));
  return mapped.at(name);
}

std::vector<std::string> list_resources(const std::string& folder) {
  const std::filesystem::path root = resource_path(folder);
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root, ignored)) {
    if (entry.is_regular_file()) names.push_back(entry.path().lexically_relative(root).generic_string());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace gridpress
