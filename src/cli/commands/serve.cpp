#include <fmt/format.h>

#include "cli/command.h"
#include "cli/terminal.h"
#include "config/values.h"
#include "platform/process.h"
#include "server/server.h"

namespace gridpress::cli {
namespace {

/// Browsers keep saved games by port, so it is the same each time.
constexpr int kUsualPort = 8981;

int run_serve(const Arguments& arguments) {
  const config::Node* port = arguments.flag("port");
  server::Server server(port != nullptr ? config::read_integer(*port, {0, 65535}) : kUsualPort,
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
