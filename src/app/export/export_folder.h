#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "app/export/options.h"
#include "base/diagnostic.h"
#include "platform/files.h"

namespace gridpress::app {

/// Writes all files of an export, or none. It replaces only what an export wrote, and deletes nothing.
/// Throws Error (Unmet).
class ExportFolder {
 public:
  /// Throws at once if the folder cannot be written to.
  explicit ExportFolder(std::filesystem::path path);

  /// A FileSink.
  void stage(const std::string& name, std::string_view bytes);
  /// Warns of an earlier export's pictures that would pass for those of this one.
  void commit(Subject subject, Diagnostics& diagnostics);

 private:
  std::set<std::string> leftovers_in(const std::filesystem::path& inner, Subject subject) const;

  std::filesystem::path path_;
  StagedFiles staged_;
  std::filesystem::path index_backup_;
  std::set<std::filesystem::path> names_;  ///< Of files and folders, from `path_`.
};

}  // namespace gridpress::app
