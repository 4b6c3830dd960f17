#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/input_file.h"

// The files that ship with the program. They go by names such as "fonts/Inter-Regular.ttf", and only
// the platform knows where they are kept.
namespace gridpress {

/// For readers that take users' files too.
InputFile resource(const std::string& name);

/// The bytes last as long as the program, and only those that are looked at take up memory.
/// Throws Error (BadInput) if there is no such resource.
std::string_view resource_bytes(const std::string& name);

/// All that is in a folder, at any depth and sorted, each without the folder's name in front.
/// Nothing if there is no such folder.
std::vector<std::string> list_resources(const std::string& folder);

}  // namespace gridpress
