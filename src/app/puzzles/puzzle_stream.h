#pragma once

#include <algorithm>
#include <cstddef>
#include <iosfwd>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "formats/puzzles/reader.h"
#include "platform/parallel.h"
#include "platform/work.h"

namespace gridpress::app {

/// A named file, or standard input.
using PuzzleInput = std::variant<InputFile, std::istream*>;

/// The puzzles of several files in a row. Where a file does not say how oblong boxes lie, they are
/// laid the way that gives one solution.
class PuzzleStream {
 public:
  PuzzleStream(std::vector<PuzzleInput> inputs, formats::ReadOptions options);

  /// Up to `count` readings; none after the end. A file that cannot be opened is one error among them.
  std::vector<formats::Reading> take(std::size_t count);

 private:
  /// What the current file has shown so far.
  struct Habits {
    bool has_wide = false;  ///< A puzzle that works only that way.
    bool has_tall = false;
    bool has_doubt = false;  ///< A puzzle that works either way has been reported.
    bool has_other_alphabet = false;
  };

  void open(const PuzzleInput& input);
  std::optional<Diagnostic> settle_boxes(formats::Found& found);
  std::optional<Diagnostic> remark_on_alphabet(const formats::Found& found);

  std::vector<PuzzleInput> inputs_;
  std::size_t opened_ = 0;
  formats::ReadOptions options_;
  std::optional<formats::Reader> reader_;
  Habits habits_;
};

/// Runs `examine(Found)` on all threads, then `accept(result)` and `report(Diagnostic)` on the
/// calling thread in the order of the input. Memory stays flat.
template <class Examine, class Accept, class Report>
void examine_all(PuzzleStream& stream, const Work& work, Examine examine, Accept accept, Report report) {
  using Result = std::variant<std::invoke_result_t<Examine, formats::Found>, Diagnostic>;
  constexpr std::size_t kBatch = 2048;
  std::size_t done = 0;
  for (std::vector<formats::Reading> batch = stream.take(kBatch); !batch.empty();) {
    auto next_batch = in_background(work.threads, [&] { return stream.take(kBatch); });
    // Threads take several puzzles at once, or they would spend their time on the lock.
    const std::size_t share = 1 + batch.size() / 32 / std::max(work.threads, 1);
    const auto examine_share = [&](std::size_t index) {
      std::vector<Result> results;
      results.reserve(share);
      for (std::size_t i = index * share; i < std::min(batch.size(), (index + 1) * share); ++i) {
        auto* const found = std::get_if<formats::Found>(&batch[i]);
        results.push_back(found ? Result(examine(std::move(*found)))
                                : Result(std::get<Diagnostic>(batch[i])));
      }
      return results;
    };
    const auto accept_share = [&](std::size_t, std::vector<Result> results) {
      for (Result& result : results) {
        if (result.index() == 0) {
          accept(std::get<0>(std::move(result)));
        } else {
          report(std::get<1>(result));
        }
      }
      work.report("Reading puzzles", done += results.size(), 0);
      return true;
    };
    ordered_parallel((batch.size() + share - 1) / share, work.threads, examine_share, accept_share);
    batch = next_batch.get();
  }
}

}  // namespace gridpress::app
