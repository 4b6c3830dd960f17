#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>
#include <string_view>

#include "base/diagnostic.h"

namespace gridpress {

/// How a front end runs, watches and stops long work. None of it changes a result.
struct Work {
  int threads = 1;
  /// Called from the thread that started the work.
  std::function<void(std::string_view stage, std::size_t done, std::size_t total)> on_progress;
  std::stop_token stop;

  void throw_if_stopped() const {
    if (stop.stop_requested()) throw Error(Failure::Unmet, {}, "stopped before the end; nothing was written");
  }

  void report(std::string_view stage, std::size_t done, std::size_t total) const {
    throw_if_stopped();
    if (on_progress) on_progress(stage, done, total);
  }
};

}  // namespace gridpress
