#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace gridpress {

/// Whether anything has this name, be it a folder or a broken link.
bool is_taken(const std::filesystem::path& path);

/// Replaces a set of files only once all of them are safely on disk, so that a failure, a full disk
/// or an interruption leaves the earlier ones whole. Failures throw Error (Unmet).
class StagedFiles {
 public:
  StagedFiles() = default;
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Writes the bytes under a temporary name beside `path`.
  void stage(const std::filesystem::path& path, std::string_view bytes);
  /// Gives every staged file its real name, in the order of staging.
  void commit();

 private:
  struct Staged {
    std::filesystem::path temporary;
    std::filesystem::path path;
  };
  std::vector<Staged> staged_;
};

}  // namespace gridpress
