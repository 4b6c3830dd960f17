#include "app/puzzles/puzzle_files.h"

#include <algorithm>
#include <optional>
#include <utility>
#include "app/puzzles/puzzle_stream.h"
#include "app/puzzles/verdict.h"
#include "base/strings.h"
#include "book/spec.h"
#include "generate/generator.h"

namespace gridpress::app {
namespace {

/// Collects what is said about one file, without letting a ruined file fill the screen.
class FileRemarks {
 public:
  FileRemarks(const InputFile& file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

  void add(const Diagnostic& remark, Failure failure) {
    if (remark.severity != Severity::Error) {
      if (++notes_ <= kMostShown) diagnostics_.add(remark);
      return;
    }
    failure_ = std::max(failure_, failure);
    errors_.push_back(remark);
    if (errors_.size() < kMostShown) return;
    errors_.push_back(
        {{file_.name()}, "there may be more such lines", "`gridpress solve` names them all", Severity::Note});
    throw_errors();
  }

  void throw_errors() const {
    if (!errors_.empty()) throw Error(failure_, errors_);
  }

 private:
  static constexpr std::size_t kMostShown = 20;

  const InputFile& file_;
  Diagnostics& diagnostics_;
  std::size_t notes_ = 0;
  std::vector<Diagnostic> errors_;
  Failure failure_ = Failure::Unmet;
};

/// A reprint must be the same book, so a list from another generator keeps its printed grades.
Verdict graded_for_print(formats::Found found) {
  const std::optional<logic::Grade> printed = found.record.grade;
  const int generator = found.record.listing.generator;
  if (!printed || generator == 0 || generator == generate::kGeneratorVersion) return graded(std::move(found));
  Verdict verdict = solved(std::move(found));
  verdict.record.grade = printed;
  return verdict;
}

}  // namespace

std::vector<SourcePuzzle> read_source(const InputFile& file, const formats::ReadOptions& options,
                                      const Work& work, Diagnostics& diagnostics) {
  FileRemarks remarks(file, diagnostics);
  std::vector<SourcePuzzle> puzzles;
  const auto accept = [&](Verdict verdict) {
    if (verdict.remark) remarks.add(*verdict.remark, Failure::Unmet);
    if (!verdict.is_sound()) return;
    if (std::ssize(puzzles) == book::kMaxPuzzles) {
      throw Error(Failure::BadInput, {file.name(), verdict.place.line},
                  "a source is limited to " + counted(book::kMaxPuzzles, "puzzle"),
                  "split the file before this line");
    }
    formats::Record& record = verdict.record;
    if (record.puzzle.givens == record.solution) {
      remarks.add({verdict.place, "this grid is full, so there is nothing to solve",
                   "check that the file holds the puzzles and not their solutions", Severity::Warning},
                  Failure::Unmet);
    }
    puzzles.push_back({{std::move(record.puzzle), std::move(record.solution), *record.grade},
                       {file.name(), verdict.place.line},
                       std::move(record.listing),
                       static_cast<int>(puzzles.size()) + 1});
  };
  PuzzleStream stream({file}, options);
  examine_all(stream, work, graded_for_print, accept,
              [&](const Diagnostic& remark) { remarks.add(remark, Failure::BadInput); });
  remarks.throw_errors();
  return puzzles;
}

std::vector<Puzzle> read_puzzles(const InputFile& file, Diagnostics& diagnostics) {
  FileRemarks remarks(file, diagnostics);
  std::vector<Puzzle> puzzles;
  PuzzleStream stream({file}, {});
  examine_all(
      stream, {}, [](formats::Found found) { return std::move(found.record.puzzle); },
      [&](Puzzle puzzle) { puzzles.push_back(std::move(puzzle)); },
      [&](const Diagnostic& remark) { remarks.add(remark, Failure::BadInput); });
  remarks.throw_errors();
  return puzzles;
}

std::vector<formats::Listing> read_listings(const InputFile& file) {
  std::vector<formats::Listing> listings;
  PuzzleStream stream({file}, {});
  examine_all(
      stream, {}, [](formats::Found found) { return std::move(found.record.listing); },
      [&](formats::Listing listing) { listings.push_back(std::move(listing)); }, [](const Diagnostic&) {});
  return listings;
}

}  // namespace gridpress::app
