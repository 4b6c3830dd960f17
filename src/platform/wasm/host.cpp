#include "platform/wasm/host.h"

// src/browser/standalone/imports.js defines these.
extern "C" {
std::ptrdiff_t host_size(const char* name);  ///< Negative if it has nothing by that name.
void host_read(const char* name, char* bytes);
void host_write(const char* name, const char* bytes, std::size_t size);
void host_report(const char* stage, std::size_t done, std::size_t total);
}

namespace gridpress::host {

std::optional<std::string> read(const std::string& name) {
  const std::ptrdiff_t size = host_size(name.c_str());
  if (size < 0) return std::nullopt;
  std::string bytes(size, '\0');
  host_read(name.c_str(), bytes.data());
  return bytes;
}

void write(const std::string& name, std::string_view bytes) {
  host_write(name.c_str(), bytes.data(), bytes.size());
}

void report(std::string_view stage, std::size_t done, std::size_t total) {
  host_report(std::string(stage).c_str(), done, total);
}

}  // namespace gridpress::host
