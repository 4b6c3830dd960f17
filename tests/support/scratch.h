#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridpress::testing {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A temporary folder to run commands in, removed at the end of the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path path(const std::string& name = "") const { return folder_ / name; }
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  bool has(const std::string& name) const { return exists(path(name)); }

  /// Runs a bash command here, with the gridpress under test first on the PATH.
  Outcome run(const std::string& command, std::string_view input = "") const;

 private:
  std::filesystem::path folder_;
};

/// A file in tests/fixtures.
std::filesystem::path fixture(const std::string& name);

}  // namespace gridpress::testing
