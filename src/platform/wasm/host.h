#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The web worker that runs the WebAssembly engine. All that passes between them is bytes under a name.
namespace gridpress::host {

std::optional<std::string> read(const std::string& name);
void write(const std::string& name, std::string_view bytes);
void report(std::string_view stage, std::size_t done, std::size_t total);

}  // namespace gridpress::host
