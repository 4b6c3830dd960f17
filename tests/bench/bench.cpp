#include <benchmark/benchmark.h>

#include <map>
#include <utility>
#include <vector>

#include "app/book/edition.h"
#include "app/book/make_book.h"
#include "config/book_reader.h"
#include "generate/generator.h"
#include "render/pdf/pdf.h"
#include "solve/bands/band_search.h"
#include "solve/general/general_search.h"

namespace gridpress {
namespace {

using logic::Level;
using Samples = std::vector<logic::GradedPuzzle>;

/// Enough different puzzles that the processor cannot learn their branches.
Samples samples_of(const generate::Recipe& recipe, int count) {
  Samples samples;
  generate::Generator(1).make(recipe, 0, count, {}, [&](logic::GradedPuzzle graded) {
    samples.push_back(std::move(graded));
    return true;
  });
  return samples;
}

const Samples& minimal_puzzles() {
  static const Samples samples = samples_of(
      {.level = Level::Expert, .grading = generate::Grading::Clues, .symmetry = generate::Symmetry::None},
      2000);
  return samples;
}

const Samples& puzzles_of(Level level) {
  static std::map<Level, Samples> made;
  if (!made.contains(level)) made[level] = samples_of({.level = level}, 200);
  return made[level];
}

template <class Measured>
void measure_each(benchmark::State& state, const Samples& samples, Measured measured) {
  while (state.KeepRunningBatch(std::ssize(samples))) {
    for (const logic::GradedPuzzle& sample : samples) benchmark::DoNotOptimize(measured(sample));
  }
  state.SetItemsProcessed(state.iterations());
}

void check_with(benchmark::State& state, solve::Search& search) {
  const solve::Nodes budget = solve::default_budget(*minimal_puzzles().front().puzzle.geometry);
  measure_each(state, minimal_puzzles(),
               [&](const auto& sample) { return search.count(sample.puzzle.givens, 2, budget, nullptr); });
}

void band_uniqueness(benchmark::State& state, solve::Instructions instructions) {
  if (instructions > solve::best_instructions()) return state.SkipWithError("this processor has no AVX2");
  solve::use_instructions(instructions);
  check_with(state, *solve::make_band_search());
  solve::use_instructions(solve::best_instructions());
}
BENCHMARK_CAPTURE(band_uniqueness, avx2, solve::Instructions::Avx2);
BENCHMARK_CAPTURE(band_uniqueness, portable, solve::Instructions::Portable);

void general_uniqueness(benchmark::State& state) {
  check_with(state, *solve::make_general_search(*minimal_puzzles().front().puzzle.geometry));
}
BENCHMARK(general_uniqueness);

void grading(benchmark::State& state, Level level) {
  measure_each(state, puzzles_of(level),
               [](const auto& sample) { return logic::grade(sample.puzzle, sample.solution); });
}
BENCHMARK_CAPTURE(grading, easy, Level::Easy);
BENCHMARK_CAPTURE(grading, medium, Level::Medium);
BENCHMARK_CAPTURE(grading, hard, Level::Hard);
BENCHMARK_CAPTURE(grading, expert, Level::Expert);
BENCHMARK_CAPTURE(grading, extreme, Level::Extreme);

/// Items are the pages of a book of 100 puzzles.
void pdf_writing(benchmark::State& state) {
  Diagnostics diagnostics;
  const InputFile config = InputFile::in_memory("book.yaml", "difficulty: easy\ncount: 100\nseed: 1\n");
  const book::Spec spec = config::read_book(config, {.type = config::Node::Type::Map}, diagnostics);
  const app::Edition edition = app::typeset(app::make_book(spec, {}, diagnostics), {}, diagnostics);
  while (state.KeepRunning()) benchmark::DoNotOptimize(render::to_pdf(edition.documents.front().document));
  state.SetItemsProcessed(state.iterations() * edition.page_count);
}
BENCHMARK(pdf_writing)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridpress
