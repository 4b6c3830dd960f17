#pragma once

#include <memory>
#include <string>

namespace gridpress::api {

using Bytes = std::shared_ptr<const std::string>;

/// Where a carrier keeps uploads and finished files. Requests and results name them by their ids.
class FileStore {
 public:
  virtual ~FileStore() = default;

  /// Returns its id.
  virtual std::string put(std::string bytes) = 0;
  /// Null for an id that is not, or no longer, here.
  virtual Bytes find(const std::string& id) = 0;
};

}  // namespace gridpress::api
