#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>
#include <thread>

#include "cli/command.h"
#include "cli/terminal.h"
#include "config/values.h"
#include "web/server.h"

namespace gridpress::cli {
namespace {

/// Browsers keep saved games by port, so it is the same each time.
constexpr int kUsualPort = 8981;

/// Tries the desktop's browser. Where there is none, the printed address still serves.
void open_browser(std::string address) {
  // Without a desktop, xdg-open would start a text browser on top of our output.
  if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return;
  std::string program = "xdg-open";
  const std::array<char*, 3> words{program.data(), address.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  }
  // A browser that outlives us must not hold on to the port.
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), &actions, nullptr, words.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  }
  posix_spawn_file_actions_destroy(&actions);
}

int run_serve(const Arguments& arguments) {
  const config::Node* port = arguments.flag("port");
  web::Server server(port != nullptr ? config::read_integer(*port, {0, 65535}) : kUsualPort,
                     arguments.work.threads);
  print(fmt::format("The designer is at {}\n", server.address()));
  flush_output();
  if (!arguments.quiet) say("Press Ctrl+C to stop.");
  if (!arguments.is_on("no-browser")) open_browser(server.address());
  server.run();
  return 0;
}

}  // namespace

Command serve_command() {
  return {
      .name = "serve",
      .summary = "Open the book designer and the player in a browser.",
      .flags = {{"port", "N",
                 fmt::format("the port on this computer; 0 takes any free one (default: {})", kUsualPort)},
                {"no-browser", "", "only print the address"}},
      .examples = {{"serve", "Design a book with a live preview, play, or get help with a puzzle."},
                   {"serve --port 0 --no-browser", "Prints an address for you to open."}},
      .run = run_serve};
}

}  // namespace gridpress::cli
