#include "support/scratch.h"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "platform/input_file.h"
#include "platform/process.h"

namespace gridpress::testing {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "gridpress-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = std::filesystem::path(pattern) / "here";
  create_directory(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  remove_all(folder_.parent_path(), ignored);
}

std::filesystem::path Scratch::write(const std::string& name, std::string_view bytes) const {
  create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Scratch::read(const std::string& name) const { return InputFile::on_disk(path(name)).read(); }

Outcome Scratch::run(const std::string& command, std::string_view input) const {
  write("../script", "PATH='" + program_folder().string() + "':$PATH\n" + command + '\n');
  write("../in", input);
  const int status =
      std::system(("cd '" + folder_.string() + "' && bash ../script <../in >../out 2>../err").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

std::filesystem::path fixture(const std::string& name) { return program_folder() / "fixtures" / name; }

}  // namespace gridpress::testing
