#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <string_view>

#include "base/diagnostic.h"

namespace gridpress {

/// How a front end runs, watches and stops long work. None of it changes a result.
struct Work {
  int threads = 1;
  /// Called from the thread that started the work.
  std::function<void(std::string_view stage, std::size_t done, std::size_t total)> on_progress;
  /// Any thread may raise it. It must outlive the work.
  const std::atomic<bool>* stop = nullptr;

  bool is_stopped() const { return stop != nullptr && *stop; }

  void throw_if_stopped() const {
    if (is_stopped()) throw Error(Failure::Unmet, {}, "stopped before the end; nothing was written");
  }

  void report(std::string_view stage, std::size_t done, std::size_t total) const {
    throw_if_stopped();
    if (on_progress) on_progress(stage, done, total);
  }
};

}  // namespace gridpress
