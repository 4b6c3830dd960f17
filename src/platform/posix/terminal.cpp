#include "platform/terminal.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "base/diagnostic.h"

namespace gridpress {
namespace {

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw ClosedPipe{};
  throw Error(Failure::Unmet, {"standard output"}, "cannot write: " + system_reason(errno),
              "send it elsewhere");
}

}  // namespace

bool is_terminal(Stream stream) {
  static const std::array answers{isatty(STDIN_FILENO), isatty(STDOUT_FILENO), isatty(STDERR_FILENO)};
  return answers[static_cast<std::size_t>(stream)] != 0;
}

bool has_colour(Stream stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0');
}

void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void write_errors(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace gridpress
