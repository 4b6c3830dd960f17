#pragma once

#include <map>
#include <string>

#include "api/file_store.h"

namespace gridpress::server {

struct Asset {
  std::string type;
  api::Bytes bytes;
};

/// The pages, scripts, styles and fonts by URL path. All are read at the start, so that a request can
/// only pick from this table and never names a file.
std::map<std::string, Asset> read_site();

}  // namespace gridpress::server
