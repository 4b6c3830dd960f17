#include "app/export/export_folder.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "app/export/picture_index.h"
#include "base/strings.h"
#include "draw/png_writer.h"
#include "platform/input_file.h"
#include "render/svg.h"

namespace gridpress::app {
namespace {

/// Of a picture, by its name.
Subject subject_of(const std::string& name) {
  if (name.starts_with("listing-")) return Subject::Listing;
  return name.find_first_of("0123456789") == 0 ? Subject::Puzzles : Subject::Pages;
}

bool is_exported(const std::filesystem::path& path) {
  const std::filesystem::path extension = path.extension();
  const auto is_own = extension == ".png"   ? draw::is_own_png
                      : extension == ".svg" ? render::is_own_svg
                      : extension == ".csv" ? is_own_index
                                            : nullptr;
  try {
    return is_own != nullptr && is_ordinary_file(path) && is_own(InputFile::on_disk(path).read());
  } catch (const Error&) {
    return false;
  }
}

/// "a, b, c, and 17 more up to z"
std::string some_of(const std::set<std::string>& names) {
  constexpr std::ptrdiff_t kMostNamed = 6;
  std::vector<std::string> shown(names.begin(), names.end());
  if (std::ssize(shown) > kMostNamed) {
    shown.resize(kMostNamed - 2);
    shown.push_back(fmt::format("{} more up to {}", names.size() - shown.size(), *names.rbegin()));
  }
  return listed(shown, "and");
}

}  // namespace

ExportFolder::ExportFolder(std::filesystem::path path) : path_(std::move(path)) {
  staged_.stage_folder(path_);
  StagedFiles().stage(path_ / ".gridpress-trial", "");
}

void ExportFolder::stage(const std::string& name, std::string_view bytes) {
  const std::filesystem::path path = path_ / name;
  if (is_taken(path) && !is_exported(path)) {
    throw Error(Failure::Unmet, {path.string()},
                "an export would replace this file, which gridpress did not make or which has been changed",
                "move it, or export to another folder");
  }
  // Unlike a picture, an index does not show whether its cells have been edited.
  if (name == kIndexName && is_taken(path)) {
    if (const std::string earlier = InputFile::on_disk(path).read(); earlier != bytes)
      staged_.stage(index_backup_ = backup_name(path), earlier, path);
  }
  staged_.stage_folder(path.parent_path());
  staged_.stage(path, bytes);
  for (std::filesystem::path part = name; !part.empty(); part = part.parent_path()) names_.insert(part);
}

void ExportFolder::commit(Subject subject, Diagnostics& diagnostics) {
  const FolderLock lock(path_);
  staged_.commit();
  if (!index_backup_.empty())
    diagnostics.note({}, "the earlier index had other rows, and is kept as " + index_backup_.string());
  const std::set<std::string> leftovers = leftovers_in({}, subject);
  if (leftovers.empty()) return;
  diagnostics.warning(
      {path_.string()},
      fmt::format("an earlier export left {}, which may not fit this one", some_of(leftovers)),
      leftovers.size() == 1 ? "move or delete it" : "move or delete them");
}

std::set<std::string> ExportFolder::leftovers_in(const std::filesystem::path& inner, Subject subject) const {
  std::set<std::string> leftovers;
  for (const std::filesystem::path& path : files_in(path_ / inner)) {
    const std::string name = path.filename().string();
    const bool is_written = names_.contains(inner / name);
    if (is_ordinary_file(path)) {
      if (!is_written && subject_of(name) == subject && path.extension() != ".csv" && is_exported(path))
        leftovers.insert((inner / name).string());
    } else if (is_written || (inner.empty() ? name : inner.string()).starts_with("volume-")) {
      if (!inner.has_parent_path()) leftovers.merge(leftovers_in(inner / name, subject));
    }
  }
  return leftovers;
}

}  // namespace gridpress::app
