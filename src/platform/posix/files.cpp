#include "platform/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tuple>

#include "base/diagnostic.h"

namespace gridpress {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int code) {
  const bool full = code == ENOSPC || code == EDQUOT || code == EFBIG;
  throw Error(Failure::Unmet, {.file = path.string(), .key = "output"},
              "cannot write: " + system_reason(code),
              full ? "free some space; any earlier file is untouched"
                   : "choose a file in a folder that exists and that you may write to");
}

void check_replaceable(const std::filesystem::path& path, const std::filesystem::path& target) {
  const auto refuse = [&](const std::string& cause, const char* cure) {
    throw Error(Failure::Unmet, {.file = path.string(), .key = "output"}, "cannot write: " + cause, cure);
  };
  std::error_code ignored;
  const std::filesystem::file_status state = status(target, ignored);
  if (exists(state) && !is_regular_file(state))
    refuse("this is a folder or a device", "name an ordinary file");
  const std::string folder = weakly_canonical(absolute(target, ignored).parent_path(), ignored).string();
  if (folder == "/dev" || folder.starts_with("/proc/"))
    refuse("this would lie among the devices", "name an ordinary file");
  // Renaming asks only the folder's leave, and root needs none at all.
  const bool is_read_only =
      (state.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none;
  if (exists(state) && (is_read_only || access(target.c_str(), W_OK) != 0))
    refuse("this file is read-only", "choose another `output`, or make the file writable");
}

/// As far as the user's rights and the file system allow.
void copy_rights(const std::filesystem::path& model, int file) {
  struct stat rights {};
  if (stat(model.c_str(), &rights) != 0) return;
  if (fchown(file, rights.st_uid, rights.st_gid) != 0) std::ignore = fchown(file, -1, rights.st_gid);
  fchmod(file, rights.st_mode & ACCESSPERMS);
}

}  // namespace

bool is_ordinary_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  return equivalent(one, other, ignored);
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::error_code ignored;
  return {std::filesystem::directory_iterator(folder, ignored), {}};
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool is_taken(const std::filesystem::path& path) {
  std::error_code ignored;
  return exists(symlink_status(path, ignored));
}

std::filesystem::path backup_name(const std::filesystem::path& path) {
  for (int copy = 1;; ++copy) {
    std::filesystem::path backup = path;
    if (!is_taken(backup.replace_extension(std::to_string(copy) + path.extension().string()))) return backup;
  }
}

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const Staged& file : staged_) remove(file.temporary, ignored);
  for (const std::filesystem::path& folder : new_folders_) remove(folder, ignored);
}

void StagedFiles::stage_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (folder.empty() || is_directory(folder, error)) return;
  if (is_taken(folder)) {
    throw Error(Failure::Unmet, {.file = folder.string(), .key = "output"},
                "cannot write: this is a file, and a folder is needed",
                "move it, or choose another `output`");
  }
  stage_folder(folder.parent_path());
  if (create_directory(folder, error)) new_folders_.insert(new_folders_.begin(), folder);
  if (error) fail_to_write(folder, error.value());
}

void StagedFiles::stage(const std::filesystem::path& path, std::string_view bytes,
                        const std::filesystem::path& model) {
  // Renaming would replace a link or a device itself, so links are followed and devices refused.
  std::error_code error;
  const std::filesystem::path target = is_symlink(path, error) ? weakly_canonical(path, error) : path;
  check_replaceable(path, target);
  static std::atomic<int> count = 0;
  const std::string name = ".gridpress-" + std::to_string(getpid()) + '-' + std::to_string(count++);
  staged_.push_back({target.parent_path() / name, target});

  std::FILE* file = std::fopen(staged_.back().temporary.c_str(), "wb");
  if (file == nullptr) fail_to_write(path, errno);
  copy_rights(exists(target, error) ? target : model, fileno(file));
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  const int write_error = errno;
  if (std::fclose(file) != 0 || !written) fail_to_write(path, written ? errno : write_error);
}

void StagedFiles::commit() {
  for (const Staged& file : staged_) {
    std::error_code error;
    rename(file.temporary, file.path, error);
    if (error) fail_to_write(file.path, error.value());
  }
  staged_.clear();
  new_folders_.clear();
}

}  // namespace gridpress
