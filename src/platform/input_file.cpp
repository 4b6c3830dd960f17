#include "platform/input_file.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <utility>

#include "base/diagnostic.h"
#include "base/encoding.h"

namespace gridpress {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, const std::string& cause) {
  throw Error(Failure::BadInput, {name}, cause, "check that this is the file you meant");
}

}  // namespace

InputFile::InputFile(std::string name, std::shared_ptr<const Uploads> uploads)
    : name_(std::move(name)), uploads_(std::move(uploads)) {}

InputFile InputFile::on_disk(const std::filesystem::path& path) { return {path.string(), nullptr}; }

InputFile InputFile::uploaded(std::string name, std::shared_ptr<const Uploads> uploads) {
  return {std::move(name), uploads ? std::move(uploads) : std::make_shared<const Uploads>()};
}

InputFile InputFile::in_memory(const std::string& name, std::string bytes) {
  auto uploads = std::make_shared<Uploads>();
  uploads->emplace(name, std::move(bytes));
  return {name, std::move(uploads)};
}

InputFile InputFile::beside(const std::string& name) const {
  // A browser tells only the last part of an upload's path.
  if (uploads_) return {name.substr(name.find_last_of("/\\") + 1), uploads_};
  return on_disk(std::filesystem::path(name_).parent_path() / name);
}

bool InputFile::exists() const {
  if (uploads_) return uploads_->contains(name_);
  std::error_code error;
  return std::filesystem::exists(name_, error) && !std::filesystem::is_directory(name_, error);
}

std::unique_ptr<std::istream> InputFile::open() const {
  if (uploads_) {
    if (!exists()) throw Error(Failure::BadInput, {name_}, "this file has not been uploaded", "upload it");
    return std::make_unique<std::istringstream>(uploads_->at(name_));
  }
  std::error_code ignored;
  if (std::filesystem::is_directory(name_, ignored)) fail_to_read(name_, "this is a folder, not a file");
  auto stream = std::make_unique<std::ifstream>(name_, std::ios::binary);
  if (!*stream) fail_to_read(name_, "cannot read: " + system_reason(errno));
  return stream;
}

std::string InputFile::read(std::uint64_t limit) const {
  const std::unique_ptr<std::istream> stream = open();
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (stream->read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), stream->gcount());
    if (bytes.size() > limit) {
      fail_to_read(name_, "the file is over the limit of " + std::to_string(limit / kMegabyte) + " MB");
    }
  }
  if (stream->bad()) fail_to_read(name_, "cannot read: " + system_reason(errno));
  return bytes;
}

std::string read_text_file(const InputFile& file, std::uint64_t limit) {
  std::istringstream bytes(file.read(limit));
  LineReader lines(bytes, file.name());
  std::string text;
  for (std::string line; lines.next(line);) text.append(line) += '\n';
  return text;
}

}  // namespace gridpress
