#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

namespace gridpress::api {

using Bytes = std::shared_ptr<const std::string>;

/// Holds uploads and finished files in memory, under ids that cannot be guessed. When it is full,
/// those unused for longest make way. Threads may share it.
class FileStore {
 public:
  explicit FileStore(std::size_t capacity) : capacity_(capacity) {}

  std::string put(std::string bytes);
  /// Null for an id that is not, or no longer, here.
  Bytes find(const std::string& id);

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::list<std::pair<std::string, Bytes>> files_;  ///< The last used comes first.
  std::size_t weight_ = 0;
};

}  // namespace gridpress::api
