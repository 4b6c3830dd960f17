#include "platform/files.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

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

}  // namespace

bool is_taken(const std::filesystem::path& path) {
  std::error_code ignored;
  return exists(symlink_status(path, ignored));
}

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const Staged& file : staged_) remove(file.temporary, ignored);
}

void StagedFiles::stage(const std::filesystem::path& path, std::string_view bytes) {
  // Renaming would replace a link or a device itself, so links are followed and devices refused.
  std::error_code error;
  const std::filesystem::path target = is_symlink(path, error) ? weakly_canonical(path, error) : path;
  if (exists(target, error) && !is_regular_file(target, error)) {
    throw Error(Failure::Unmet, {.file = path.string(), .key = "output"},
                "cannot write: this is a folder or a device", "name an ordinary file");
  }
  const std::string name = ".gridpress-" + std::to_string(getpid()) + '-' + std::to_string(staged_.size());
  staged_.push_back({target.parent_path() / name, target});

  std::FILE* file = std::fopen(staged_.back().temporary.c_str(), "wb");
  if (file == nullptr) fail_to_write(path, errno);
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
}

}  // namespace gridpress
