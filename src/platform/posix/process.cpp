#include "platform/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace gridpress {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach nothing but globals.
std::atomic<bool> is_interrupted = false;  // NOLINT(*-avoid-non-const-global-variables)
std::atomic<int> held_signal = 0;          // NOLINT(*-avoid-non-const-global-variables)

class HeldSignals {
 public:
  HeldSignals() {
    struct sigaction hold {};
    hold.sa_handler = [](int signal) {
      held_signal = signal;
      is_interrupted = true;
    };
    for (std::size_t i = 0; i < kEndingSignals.size(); ++i) {
      sigaction(kEndingSignals[i], nullptr, &before_[i]);
      if (before_[i].sa_handler != SIG_IGN) sigaction(kEndingSignals[i], &hold, nullptr);
    }
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() {
    for (std::size_t i = 0; i < kEndingSignals.size(); ++i)
      sigaction(kEndingSignals[i], &before_[i], nullptr);
    if (is_interrupted) std::raise(held_signal);
  }

 private:
  std::array<struct sigaction, kEndingSignals.size()> before_{};
};

}  // namespace

std::filesystem::path program_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

int core_count() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void with_orderly_stop(Work work, const std::function<void(const Work&)>& task) {
  const HeldSignals held;
  work.stop = &is_interrupted;
  task(work);
}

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

}  // namespace gridpress
