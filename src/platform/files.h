#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace gridpress {

/// Whether anything has this name, be it a folder or a broken link.
bool is_taken(const std::filesystem::path& path);

/// One beside it that is not taken: "book.puzzles.1.jsonl".
std::filesystem::path backup_name(const std::filesystem::path& path);

/// Whether it leads to a file, rather than to a folder, a pipe or a device.
bool is_ordinary_file(const std::filesystem::path& path);

/// Whether both lead to one file, by whatever links and spellings.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// None if there is no such folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// While it lasts, others that ask for the folder wait. File systems without locks go without.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// Replaces a set of files only once all of them are safely on disk, so that a failure, a full disk
/// or an interruption leaves the earlier ones whole. Failures throw Error (Unmet).
class StagedFiles {
 public:
  StagedFiles() = default;
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Writes the bytes under a temporary name beside `path`, with the owner and permissions of the file that
  /// is there, or else of `model`. A read-only file is not replaced.
  void stage(const std::filesystem::path& path, std::string_view bytes,
             const std::filesystem::path& model = {});
  /// Makes a folder and those above it where they are missing. They stay only if the files do.
  void stage_folder(const std::filesystem::path& folder);
  /// Gives every staged file its real name, in the order of staging.
  void commit();

 private:
  struct Staged {
    std::filesystem::path temporary;
    std::filesystem::path path;
  };
  std::vector<Staged> staged_;
  std::vector<std::filesystem::path> new_folders_;  ///< Each before the one that holds it.
};

}  // namespace gridpress
