#include "api/memory_store.h"

#include <algorithm>

#include "base/seed.h"

namespace gridpress::api {
namespace {

/// Even an empty file takes room, which bounds their number.
std::size_t weight_of(const Bytes& bytes) { return bytes->size() + 4096; }

}  // namespace

std::string MemoryStore::put(std::string bytes) {
  std::string id = fresh_seed() + fresh_seed() + fresh_seed();
  const std::scoped_lock lock(mutex_);
  files_.emplace_front(id, std::make_shared<const std::string>(std::move(bytes)));
  weight_ += weight_of(files_.front().second);
  while (weight_ > capacity_ && files_.size() > 1) {
    weight_ -= weight_of(files_.back().second);
    files_.pop_back();
  }
  return id;
}

Bytes MemoryStore::find(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto file = std::ranges::find(files_, id, &std::pair<std::string, Bytes>::first);
  if (file == files_.end()) return nullptr;
  files_.splice(files_.begin(), files_, file);
  return file->second;
}

}  // namespace gridpress::api
