#pragma once

#include <string>
#include <vector>

namespace gridpress::app {

struct ArchivedFile {
  std::string folder;  ///< Empty, or with its closing slash.
  std::string name;    ///< Characters that some system forbids there become dashes.
  std::string bytes;
};

/// The bytes of a zip.
std::string zipped(const std::vector<ArchivedFile>& files);

}  // namespace gridpress::app
