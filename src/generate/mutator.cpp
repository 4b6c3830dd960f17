#include "generate/mutator.h"

#include <algorithm>
#include <utility>

#include "logic/grading/sweep.h"

namespace gridpress::generate {
namespace {

/// A change that takes more guesses than this is dropped, as there are plenty of others.
constexpr solve::Nodes kMutationBudget = 200;
/// Of orbits, in one change. With fewer, the givens that are left seldom allow anything new.
constexpr int kMostBlanked = 4;

}  // namespace

Mutator::Mutator(const Geometry& geometry, const Pattern& pattern, const OrbitMap& orbits, Rng& rng,
                 const Prices& prices, Cost& cost)
    : geometry_(geometry),
      pattern_(pattern),
      orbits_(orbits),
      rng_(rng),
      prices_(prices),
      cost_(cost),
      stays_blank_(cells_to_leave_blank(pattern, orbits)),
      search_(solve::make_search(geometry)) {}

std::optional<Mutant> Mutator::completed(Draft draft) {
  if (!stays_stuck(draft.puzzle)) return std::nullopt;
  const auto is_stray = [&](logic::Candidate candidate) { return !is_struck(candidate, filled_); };
  for (const logic::Candidate candidate : pattern_.absent) {
    if (is_stray(candidate)) give_one_of(strikers_of(candidate, draft), draft);
  }
  const auto strays = static_cast<int>(std::ranges::count_if(pattern_.absent, is_stray));
  const bool is_ripe = strays == 0 && make_unique(draft);
  return Mutant{std::move(draft), filled_, strays, is_ripe};
}

std::optional<Mutant> Mutator::varied(Draft draft) {
  const Digits& givens = draft.puzzle.givens;
  const auto any_cell = [&] { return static_cast<Cell>(rng_.below(geometry_.cell_count())); };
  Cell cell = any_cell();
  // Spare givens hinder change, so one is added only now and then.
  const bool adds = rng_.below(8) == 0 && !stays_blank_[cell];
  if (adds) give(draft, cell);
  for (int left = rng_.between(adds ? 0 : 1, kMostBlanked); left > 0 && draft.puzzle.clue_count() > 0;
       --left) {
    do {
      cell = any_cell();
    } while (givens[cell] == kBlank);
    blank(draft, cell);
  }
  const bool changes = givens[cell] == kBlank && !stays_blank_[cell] && rng_.below(4) != 0;
  if (changes && !change_solution(draft, cell)) return std::nullopt;
  return completed(std::move(draft));
}

/// To one with another digit in the blank cell, that keeps the givens and the pattern.
bool Mutator::change_solution(Draft& draft, Cell cell) {
  Digits fixed = draft.puzzle.givens;
  for (const auto [home, digit] : pattern_.present) {
    if (draft.solution[home] == digit) fixed[home] = digit;
  }
  std::vector<Digit> digits;
  for (const Digit digit : geometry_.all_digits()) {
    if (digit != draft.solution[cell] && !is_struck({cell, digit}, fixed)) digits.push_back(digit);
  }
  rng_.shuffle(digits);
  for (const Digit digit : digits) {
    fixed[cell] = digit;
    if (!find_solutions(fixed, 1) || solutions_.empty()) continue;
    draft.solution = solutions_.front();
    return true;
  }
  return false;
}

bool Mutator::make_unique(Draft& draft) {
  while (find_solutions(filled_, 2)) {
    if (solutions_.size() == 1) return true;
    const Digits& other = solutions_[solutions_[0] == draft.solution ? 1 : 0];
    std::vector<Cell> doubtful;
    for (int cell = 0; cell < geometry_.cell_count(); ++cell) {
      if (other[cell] != draft.solution[cell]) doubtful.push_back(cell);
    }
    if (!give_one_of(std::move(doubtful), draft)) break;
  }
  return false;
}

/// The cells must be blank.
bool Mutator::give_one_of(std::vector<Cell> cells, Draft& draft) {
  rng_.shuffle(cells);
  for (const Cell cell : cells) {
    if (stays_blank_[cell]) continue;
    give(draft, cell);
    if (stays_stuck(draft.puzzle)) return true;
    blank(draft, cell);
  }
  return false;
}

void Mutator::give(Draft& draft, Cell cell) const {
  for (const Cell member : orbits_[cell].cells()) draft.puzzle.givens[member] = draft.solution[member];
}

void Mutator::blank(Draft& draft, Cell cell) const {
  for (const Cell member : orbits_[cell].cells()) draft.puzzle.givens[member] = kBlank;
}

bool Mutator::stays_stuck(const Puzzle& puzzle) {
  cost_ += 2 * prices_.check;
  logic::Sweep sweep(puzzle);
  if (sweep.finish(Singles::All)) return false;
  Digits filled = sweep.digits();
  const auto is_lost = [&](logic::Candidate candidate) { return is_struck(candidate, filled); };
  if (std::ranges::any_of(pattern_.present, is_lost)) return false;
  filled_ = std::move(filled);
  return true;
}

bool Mutator::is_struck(logic::Candidate candidate, const Digits& digits) const {
  const auto has_it = [&](Cell peer) { return digits[peer] == candidate.digit; };
  return digits[candidate.cell] != kBlank || std::ranges::any_of(geometry_.peers(candidate.cell), has_it);
}

/// False if the budget ran out.
bool Mutator::find_solutions(const Digits& givens, int limit) {
  solutions_.clear();
  const solve::SearchResult found = search_->count(givens, limit, kMutationBudget, &solutions_);
  cost_ += prices_.check + found.nodes * prices_.guess;
  return !found.ran_out;
}

}  // namespace gridpress::generate
