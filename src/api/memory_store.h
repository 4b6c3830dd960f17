#pragma once

#include <cstddef>
#include <list>
#include <mutex>
#include <string>
#include <utility>

#include "api/file_store.h"

namespace gridpress::api {

/// Holds files in memory, under ids that cannot be guessed. When it is full, those unused for longest make
/// way. Threads may share it.
class MemoryStore final : public FileStore {
 public:
  explicit MemoryStore(std::size_t capacity) : capacity_(capacity) {}

  std::string put(std::string bytes) override;
  Bytes find(const std::string& id) override;

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::list<std::pair<std::string, Bytes>> files_;  ///< The last used comes first.
  std::size_t weight_ = 0;
};

}  // namespace gridpress::api
