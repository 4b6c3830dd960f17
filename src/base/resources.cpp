#include "base/resources.h"

#include "base/diagnostic.h"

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

}  // namespace

std::filesystem::path program_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

std::filesystem::path resource_path(const std::filesystem::path& relative) {
  static const std::filesystem::path root = find_resources();
  return root / relative;
}

}  // namespace gridpress
