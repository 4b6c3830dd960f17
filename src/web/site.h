#pragma once

#include <map>
#include <string>

#include "web/file_store.h"

namespace gridpress::web {

struct Asset {
  std::string type;
  Bytes bytes;
};

/// The pages, scripts, styles and fonts by URL path. All are read at the start, so that a request can
/// only pick from this table and never names a file.
std::map<std::string, Asset> read_site();

}  // namespace gridpress::web
