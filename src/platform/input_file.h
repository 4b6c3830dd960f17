#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include "base/limits.h"

namespace gridpress {

/// File names with their bytes.
using Uploads = std::map<std::string, std::string>;

/// A file that a user named: on disk, or among a set of uploads. What an upload names is looked for
/// only among the same uploads, so a request to the server can never reach the disk.
class InputFile {
 public:
  static InputFile on_disk(const std::filesystem::path& path);
  static InputFile uploaded(std::string name, std::shared_ptr<const Uploads> uploads);
  static InputFile in_memory(const std::string& name, std::string bytes);

  const std::string& name() const { return name_; }
  /// The file that this one means when it says `name`.
  InputFile beside(const std::string& name) const;

  bool exists() const;
  /// Both throw Error (BadInput) if the file cannot be read.
  std::unique_ptr<std::istream> open() const;
  std::string read(std::uint64_t limit = 256 * kMegabyte) const;

 private:
  InputFile(std::string name, std::shared_ptr<const Uploads> uploads);

  std::string name_;
  std::shared_ptr<const Uploads> uploads_;
};

/// A whole file as UTF-8, each line ending in "\n". Throws as LineReader and InputFile::read do.
std::string read_text_file(const InputFile& file, std::uint64_t limit = kMegabyte);

}  // namespace gridpress
