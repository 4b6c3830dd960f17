#include "app/book/archive.h"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <new>
#include <string_view>

#include "formats/zip_reader.h"

namespace gridpress::app {
namespace {

/// All of the work is in memory, so that only memory can fail.
void require_memory(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

bool is_unfit_for_a_file_name(char c) {
  return static_cast<unsigned char>(c) < ' ' ||
         std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos;
}

}  // namespace

std::string archived_name(std::string name) {
  std::ranges::replace_if(name, is_unfit_for_a_file_name, '-');
  return name;
}

std::string zipped(const std::vector<ArchivedFile>& files) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                   zip_discard);
  require_memory(archive != nullptr);
  zip_source_keep(buffer.get());
  for (const auto& [folder, name, bytes] : files) {
    const std::string path = folder + archived_name(name);
    zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    require_memory(zip_file_add(archive.get(), path.c_str(), source, ZIP_FL_ENC_UTF_8 | ZIP_FL_OVERWRITE) >=
                   0);
  }
  require_memory(zip_close(archive.release()) == 0);

  zip_stat_t stat;
  require_memory(zip_source_stat(buffer.get(), &stat) == 0 && zip_source_open(buffer.get()) == 0);
  std::string bytes(stat.size, '\0');
  require_memory(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

std::vector<ArchivedFile> unzipped(const InputFile& file) {
  const std::string bytes = file.read();
  formats::ZipReader zip(bytes, 256 * kMegabyte, {{file.name()}, "this zip is damaged", "download it again"});
  std::vector<ArchivedFile> files;
  for (const std::string& path : zip.paths()) {
    const std::size_t name = path.rfind('/') + 1;
    files.push_back({path.substr(0, name), path.substr(name), zip.unpack(path)});
  }
  return files;
}

}  // namespace gridpress::app
