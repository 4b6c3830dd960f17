#pragma once

#include <string>
#include <vector>

#include "platform/input_file.h"

namespace gridpress::app {

struct ArchivedFile {
  std::string folder;  ///< Empty, or with its closing slash.
  std::string name;
  std::string bytes;
};

/// Characters that some system forbids in a file's name become dashes.
std::string archived_name(std::string name);

/// The bytes of a zip.
std::string zipped(const std::vector<ArchivedFile>& files);

/// Throws Error (BadInput) if it is damaged, or unpacks to over 256 MB.
std::vector<ArchivedFile> unzipped(const InputFile& file);

}  // namespace gridpress::app
