#include "app/puzzles/stats.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "platform/parallel.h"
#include "solve/solver.h"

namespace gridpress::app {
namespace {

template <class Value, class Name>
nlohmann::ordered_json histogram_json(const Histogram<Value>& histogram, Name name) {
  nlohmann::ordered_json object = nlohmann::ordered_json::object();
  for (const auto& [value, count] : histogram) object[std::string(name(value))] = count;
  return object;
}

}  // namespace

int median(const Histogram<int>& histogram) {
  std::int64_t above = 0;
  for (const auto& entry : histogram) above += entry.second;
  std::int64_t up_to = 0;
  for (const auto& [value, count] : histogram) {
    up_to += count;
    above -= count;
    if (up_to >= above) return value;
  }
  return 0;
}

Measures measure(const Puzzle& puzzle, const Digits& solution, const logic::Grade& grade) {
  return {puzzle.clue_count(), grade, logic::openings(puzzle), solve::is_minimal(puzzle, solution)};
}

void Stats::add(const Measures& measures) {
  const logic::Grade& grade = measures.grade;
  ++count;
  minimal += measures.is_minimal == true ? 1 : 0;
  minimal_unknown += measures.is_minimal ? 0 : 1;
  ++levels[grade.level];
  ++tiers[grade.tier];
  ++techniques[grade.technique];
  ++clues[measures.clues];
  ++ratings[grade.rating.tenths];
  ++minutes[static_cast<int>(std::lround(grade.minutes * 100))];
  ++singles[measures.openings.singles];
  ++naked_singles[measures.openings.naked_singles];
  ++rounds[measures.openings.rounds];
}

std::int64_t Stats::finished_by(logic::Tier tier) const {
  std::int64_t finished = 0;
  for (const auto& [needed, puzzles] : tiers) finished += needed <= tier ? puzzles : 0;
  return finished;
}

std::int64_t Stats::without_naked_single() const {
  return naked_singles.contains(0) ? naked_singles.at(0) : 0;
}

Stats stats_of_fresh(const book::Contents& contents, PuzzlePool& pool, const Work& work) {
  constexpr std::size_t kMeasuredAtOnce = 1024;
  const book::SectionSpec& section = contents.sections.front();
  Stats stats;
  std::vector<logic::GradedPuzzle> waiting;
  const auto measure_waiting = [&] {
    ordered_parallel(
        waiting.size(), work.threads,
        [&](std::size_t i) { return measure(waiting[i].puzzle, waiting[i].solution, waiting[i].grade); },
        [&](std::size_t, const Measures& measures) {
          stats.add(measures);
          return true;
        });
    waiting.clear();
  };
  for (const book::Batch& batch : section.batches(*section.count)) {
    pool.generate(0, batch, [&](logic::GradedPuzzle puzzle) {
      waiting.push_back(std::move(puzzle));
      work.report("Making puzzles", stats.count + waiting.size(), *section.count);
      if (waiting.size() == kMeasuredAtOnce) measure_waiting();
      return true;
    });
  }
  measure_waiting();
  return stats;
}

std::string to_json(const Stats& stats) {
  const auto name = [](auto value) { return name_of(value); };
  const auto number = [](int value) { return std::to_string(value); };
  return nlohmann::ordered_json{
      {"format", 1},
      {"count", stats.count},
      {"clues", histogram_json(stats.clues, number)},
      {"difficulty", histogram_json(stats.levels, name)},
      {"tier", histogram_json(stats.tiers, name)},
      {"technique", histogram_json(stats.techniques, name)},
      {"rating", histogram_json(stats.ratings, [](int tenths) { return to_string(logic::Rating{tenths}); })},
      {"minimal", stats.minimal},
      {"minimal_unknown", stats.minimal_unknown},
      {"naked_singles_finish", stats.finished_by(logic::Tier::NakedSingles)},
      {"singles_finish", stats.finished_by(logic::Tier::Singles)},
      {"no_naked_single_at_start", stats.without_naked_single()},
      {"median_clues", median(stats.clues)},
      {"median_singles_at_start", median(stats.singles)},
      {"median_naked_singles_at_start", median(stats.naked_singles)},
      {"median_rounds", median(stats.rounds)},
      {"median_rating", median(stats.ratings) / 10.0},
      {"median_minutes", median(stats.minutes) / 100.0}}
      .dump();
}

}  // namespace gridpress::app
