#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <future>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace gridpress {

// Given one thread, nothing here starts another, so all of it works where there are none.

/// Starts `task` beside the caller or, given one thread, leaves it until its result is asked for.
/// A task that has started is waited for when its future ends.
template <class Task>
auto in_background(int threads, Task task) {
  return std::async(threads > 1 ? std::launch::async : std::launch::deferred, std::move(task));
}

/// Runs `produce(0)`, `produce(1)`… up to `count` on `threads` threads, and hands the results to
/// `consume(index, result)` in index order on the calling thread, until that returns false.
///
/// Each thread stays at most `lead` results ahead, so memory is flat and `count` may be huge. An
/// exception from `produce` surfaces at its index, which makes failures independent of the thread count too.
template <class Produce, class Consume>
void ordered_parallel(std::size_t count, int threads, Produce produce, Consume consume,
                      std::size_t lead = 64) {
  const std::size_t workers = std::min<std::size_t>(std::max(threads, 1), count);
  if (workers <= 1) {
    for (std::size_t index = 0; index < count && consume(index, produce(index));) ++index;
    return;
  }

  struct Slot {
    std::optional<std::invoke_result_t<Produce, std::size_t>> result;
    std::exception_ptr error;
  };
  std::vector<Slot> ring(workers * lead);
  std::mutex mutex;
  std::condition_variable has_room;
  std::condition_variable has_result;
  std::size_t started = 0;
  std::size_t consumed = 0;

  // The lead is earned bit by bit, so that a consumer who wants only a few results wastes little.
  const auto may_start = [&] { return started - consumed < std::min(ring.size(), workers + 1 + consumed); };
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (true) {
      has_room.wait(lock, [&] { return started == count || may_start(); });
      if (started == count) return;
      const std::size_t index = started++;
      lock.unlock();
      Slot slot;
      try {
        slot.result.emplace(produce(index));
      } catch (...) {
        slot.error = std::current_exception();
      }
      lock.lock();
      ring[index % ring.size()] = std::move(slot);
      if (index == consumed) has_result.notify_one();
    }
  };
  const auto consume_all = [&] {
    for (std::size_t index = 0; index < count; ++index) {
      std::unique_lock lock(mutex);
      Slot& next = ring[index % ring.size()];
      has_result.wait(lock, [&] { return next.result || next.error; });
      Slot slot = std::exchange(next, {});
      ++consumed;
      lock.unlock();
      has_room.notify_all();
      if (slot.error) std::rethrow_exception(slot.error);
      if (!consume(index, std::move(*slot.result))) return;
    }
  };
  const auto dismiss_workers = [&] {
    const std::scoped_lock lock(mutex);
    started = count;
    has_room.notify_all();
  };

  std::vector<std::future<void>> pool;
  pool.reserve(workers);
  try {
    while (pool.size() < workers) pool.push_back(in_background(threads, work));
    consume_all();
  } catch (...) {
    dismiss_workers();
    throw;
  }
  dismiss_workers();
}

}  // namespace gridpress
