#pragma once

#include <string>
#include <string_view>

namespace gridpress {

/// The text as a short file name, without its extension, that Windows, macOS and Linux all take and show.
/// Empty if nothing of it is left.
std::string safe_file_stem(std::string_view text);

}  // namespace gridpress
