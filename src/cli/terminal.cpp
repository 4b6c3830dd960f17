#include "cli/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace gridpress::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

Clock::time_point next_bar = Clock::now() + 300ms;
Clock::time_point next_flush;
bool bar_is_shown = false;

}  // namespace

void print(std::string_view text) {
  if (is_terminal(Stream::Output)) clear_progress();
  write_output(text);
  // Slow results reach a pipe as they come, and fast ones in blocks.
  if (const Clock::time_point now = Clock::now(); now >= next_flush) {
    flush_output();
    next_flush = now + 20ms;
  }
}

void say(std::string_view line) {
  clear_progress();
  write_errors(std::string(line) + '\n');
}

void report(const Diagnostic& diagnostic) {
  const std::string text = describe(diagnostic);
  const std::size_t end = std::min(text.find('\n'), text.size());
  const Ink ink = diagnostic.severity == Severity::Error     ? Ink::Red
                  : diagnostic.severity == Severity::Warning ? Ink::Yellow
                                                             : Ink::Cyan;
  say(inked(Stream::Errors, ink, text.substr(0, end)) + text.substr(end));
}

void report(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) report(diagnostic);
}

std::string inked(Stream stream, Ink ink, std::string_view text) {
  if (!has_colour(stream)) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", static_cast<int>(ink), text);
}

void show_progress(std::string_view stage, std::size_t done, std::size_t total) {
  if (!is_terminal(Stream::Errors) || Clock::now() < next_bar) return;
  next_bar = Clock::now() + 100ms;
  bar_is_shown = true;
  if (total == 0) return write_errors(fmt::format("\r{} {}\033[K", stage, done));
  constexpr std::size_t kWidth = 30;
  std::string bar;
  for (std::size_t i = 0; i < kWidth; ++i) bar += i < done * kWidth / total ? "█" : "░";
  write_errors(fmt::format("\r{} {} {}/{}\033[K", stage, bar, done, total));
}

void clear_progress() {
  if (std::exchange(bar_is_shown, false)) write_errors("\r\033[K");
}

}  // namespace gridpress::cli
